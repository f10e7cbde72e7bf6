// RUN: %check %s
// A size is followed through type-erased values, and through classes that derive from a container.
#include <any>
#include <variant>
#include <vector>
size_t scratch_bytes();

struct Step { std::any bytes; };
Step plan() {
  int bytes = scratch_bytes(); // WARN: 'scratch_bytes()'
  return {size_t(bytes)};
}
void run(const Step &step, void **p) { cudaMalloc(p, std::any_cast<size_t>(step.bytes)); }

void assigned(void **p, int w, int h) {
  std::any erased;
  erased = size_t(w * h); // WARN: 'w * h'
  cudaMalloc(p, *std::any_cast<size_t>(&erased));
}

void alternatives(void **p, int w, int h, int d) {
  std::variant<const char *, size_t> either = size_t(w * h); // WARN: 'w * h'
  cudaMalloc(p, std::get<size_t>(either));
  std::variant<long, float> other;
  other = long(w * d); // WARN: 'w * d'
  cudaMalloc(p, std::get<0>(other));
  std::any unused = h * d;
}

struct Extents : private std::vector<long> {
  Extents(std::initializer_list<long> list) : std::vector<long>(list) {}
  long volume() const {
    long all = 1;
    for (size_t i = 0; i < size(); ++i)
      all *= at(i);
    return all;
  }
};
static void place(void **p, const Extents &extents) { cudaMalloc(p, extents.volume()); }
void braced(void **p, int w, int h) { place(p, {w * h}); } // WARN: 'w * h'

struct Sides : std::vector<size_t> { using vector::vector; };
void inherited(void **p, int w, int h, int d) {
  Sides sides = {size_t(w * h), 2}; // WARN: 'w * h'
  sides.push_back(w * d); // WARN: 'w * d'
  for (size_t side : sides)
    cudaMalloc(p, side);
}

// One member holds every number of a document. They have nothing to do with each other.
struct Node { union { long integer; double real; char *text; } value; };
void write_node(Node &node, int w, int h) { node.value.integer = w * h; }
void read_node(void **p, const Node &node) { cudaMalloc(p, node.value.integer); }
