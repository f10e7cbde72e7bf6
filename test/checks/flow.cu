// RUN: %check %s
// A size is followed wherever the program puts it, and nothing else is.
#include <algorithm>
#include <array>
#include <functional>
#include <gpu.h>
#include <memory>
#include <numeric>
#include <optional>
#include <tuple>
#include <vector>

struct Grid {
  size_t cells, unrelated;
  void *data;
  Grid(int a, int b)
      : cells(a * b), // WARN
        unrelated(a * b) {}
  void commit() { cudaMalloc(&data, cells); }
};

size_t global;
void set_global(int a, int b) { global = a * b; } // WARN
void use_global(void **p) { cudaMalloc(p, global); }

static void by_pointer(size_t *out, int a, int b) { *out = a * b; } // WARN
static void by_reference(size_t &out, int a, int b) { out = a * b; } // WARN
static void scaled(size_t n, size_t *out) { *out = n * 4; }
int area(int a, int b) { return a * b; } // WARN
// NOTE(+7): received from 'area' here
void outputs(void **p, int a, int b) {
  size_t x, y, z, other;
  by_pointer(&x, a, b);
  by_reference(y, a, b);
  scaled(a * b, &z); // WARN
  cudaMalloc(p, x + y + z + area(a, b));
  scaled(a * b, &other);
}

static size_t padded(size_t n) { return (n + 255) / 256 * 256; }
size_t each_call_on_its_own(void **p, int a, int b) {
  cudaMalloc(p, padded(a * b)); // WARN
  return padded(b * a);
}

void overwritten(void **p, int a, int b) {
  size_t n = a * b;
  n = 64;
  cudaMalloc(p, n);
  n = a * b;
}

void accumulators(void **p, const int *dims, int rank) {
  size_t sum = 0;
  int product = 1, plain = 0;
  for (int i = 0; i < rank; ++i) {
    sum += dims[i] * dims[0]; // WARN
    product *= dims[i]; // WARN
    plain += dims[i];
  }
  cudaMalloc(p, sum + product + plain);
}

void elements(void **p, int a, int b) {
  size_t fixed[2] = {64, (size_t)(a * b)};
  cudaMalloc(p, fixed[0]);
  std::vector<size_t> sizes;
  sizes.push_back(a * b); // WARN
  std::array<size_t, 2> pair;
  pair[0] = a * b; // WARN
  for (size_t size : sizes)
    cudaMalloc(p, size + pair[a]);
  auto [first, second] = std::make_pair(a * b, b * a); // WARN
  cudaMalloc(p, first);
}

static std::tuple<size_t, size_t> both(int a, int b) {
  return {a * b, // WARN
          b * a};
}
void holders(void **p, int a, int b) {
  auto [bytes, unrelated] = both(a, b);
  std::optional<size_t> maybe = a * b; // WARN
  std::vector<size_t> filled(3, a * b); // WARN
  size_t largest = std::max({a * b, a, b}); // WARN
  size_t from = a * b, to = 0; // WARN
  std::swap(from, to);
  cudaMalloc(p, bytes + *maybe + filled[0] + largest + to);
}

static void take(void **p, size_t bytes) { cudaMalloc(p, bytes); }
static size_t measure(int a, int b) { return a * b; } // WARN
static void apply(const std::function<void(size_t)> &f, int a, int b) {
  f(a * b); // WARN
}
template <class F> void call(F f, int a, int b) { f(a * b); } // WARN
void callbacks(void **p, int a, int b) {
  auto direct = [&](size_t bytes) { cudaMalloc(p, bytes); };
  direct(a * b); // WARN
  auto generic = [&](auto n) { cudaMalloc(p, n * a); }; // WARN
  generic(b);
  size_t captured = a * b; // WARN
  [=] { cudaMalloc(p, captured); }();
  void (*pointer)(void **, size_t) = take;
  pointer(p, a * b); // WARN
  int (*api)(void **, size_t) = cudaMallocHost;
  api(p, a * b); // WARN
  std::function<size_t(int, int)> sizer = measure;
  cudaMalloc(p, sizer(a, b));
  apply([&](size_t bytes) { cudaMalloc(p, bytes); }, a, b);
  call([&](size_t bytes) { cudaMalloc(p, bytes); }, a, b);
}

struct Square {
  size_t operator()(int n) const { return n * n; } // WARN
};
void algorithms(void **p, const std::vector<int> &dims, const std::vector<size_t> &parts) {
  cudaMalloc(p, std::accumulate(dims.begin(), dims.end(), 1, std::multiplies<int>())); // WARN: (high risk)
  cudaMalloc(p, std::accumulate(dims.begin(), dims.end(), size_t{1}, std::multiplies<int>())); // WARN
  cudaMalloc(p, std::accumulate(dims.begin(), dims.end(), size_t{1}, std::multiplies<size_t>()));
  cudaMalloc(p, std::accumulate(parts.begin(), parts.end(), 0)); // WARN
  cudaMalloc(p, std::accumulate(dims.begin(), dims.end(), 0));
  cudaMalloc(p, std::accumulate(dims.begin(), dims.end(), size_t{0},
                                [](size_t sum, int n) { return sum + n * n; })); // WARN
  std::vector<size_t> squares(8);
  std::transform(dims.begin(), dims.end(), squares.begin(), Square());
  std::for_each(squares.begin(), squares.end(), [&](size_t n) { cudaMalloc(p, n); });
}

struct Pool { virtual void grow(size_t bytes) = 0; };
struct DevicePool : Pool {
  void *data;
  explicit DevicePool(size_t bytes) { cudaMalloc(&data, bytes); }
  void grow(size_t bytes) override { cudaMalloc(&data, bytes); }
};
void objects(Pool &pool, int a, int b) {
  pool.grow(a * b); // WARN
  DevicePool local(a * b); // WARN
  auto owned = std::make_unique<DevicePool>(a * b); // WARN
}

__host__ __device__ int volume(int3 v) { return v.x * v.y * v.z; } // WARN
static size_t even(size_t);
static size_t odd(size_t n) { return n ? even(n - 1) : n; }
static size_t even(size_t n) { return n ? odd(n - 1) : n; }
void recursion(void **p, int3 v, int a) {
  cudaMalloc(p, volume(v) + even(a * a)); // WARN
}

void narrowing(void **p, size_t wide, double real, const std::vector<float> &v, int n) {
  cudaMalloc(p, (int)wide); // WARN: 'wide' is converted to 'int'
  cudaMalloc(p, static_cast<unsigned>(n * 1.5 * real)); // WARN
  cudaMalloc(p, (int)(n * 0.5));
  cudaMalloc(p, (int)(wide % 1000));
  int length = v.size(); // WARN: (low risk)
  cudaMalloc(p, length);
  size_t fits = n;
  int back = fits;
  cudaMalloc(p, back);
}

void extents(cudaPitchedPtr *v, int a, int b) {
  cudaMemcpy3DParms copy = {};
  copy.extent = make_cudaExtent(a * b, 1, 1); // WARN: [cuda-copy-size-overflow]
  cudaMemcpy3D(&copy);
  cudaExtent box = make_cudaExtent(1, 1, a * b); // WARN: [cuda-alloc-size-overflow]
  cudaMalloc3D(v, box);
  dim3 grid(a * b), size(a);
  cudaMalloc3D(v, make_cudaExtent(size.x, 1, 1));
}
cudaExtent no_consumer(int a, int b) { return make_cudaExtent(a * b, 1, 1); } // WARN: the extent reaches 2147483648 elements
