// RUN: %check %s
// A guard counts as much in a small function as where that is called.
#include <assert.h>
#include <gpu.h>
#include <limits.h>
#include <stdexcept>

int input();
void complain(const char *);

static bool fits(int w, int h) { return w <= 4096 && w > 0 && h <= 4096; }
void predicate(void **p, int w, int h, int d) {
  cudaMalloc(p, w * h); // WARN
  if (!fits(w, h)) {
    cudaMalloc(p, w * h); // WARN
    return;
  }
  cudaMalloc(p, w * h * 4);
  cudaMalloc(p, w * d); // WARN
  w = input();
  cudaMalloc(p, w * h); // WARN
}
void ignored(void **p, int w, int h) {
  fits(w, h);
  cudaMalloc(p, w * h); // WARN
}

void demand(size_t edge) {
  if (edge > 1024)
    throw std::length_error("edge");
}
void asserts(int a, int b) {
  assert(a < 1024);
  demand(b);
}
void only_complains(int edge) {
  if (edge > 1024)
    complain("edge");
}
void clamps_its_copy(int edge) {
  edge /= 1 << 24;
  assert(edge <= 1024);
}
void leaves_early(int edge, bool strict) {
  if (!strict)
    return;
  assert(edge <= 1024);
}
void narrows(short edge) { assert(edge <= 1024); }
void stops(void **p, int a, int b, int c, int d, int e, int f, bool strict) {
  asserts(a, b);
  cudaMalloc(p, a * b * b);
  only_complains(c);
  cudaMalloc(p, c * c); // WARN
  clamps_its_copy(d);
  cudaMalloc(p, d * d); // WARN
  leaves_early(e, strict);
  cudaMalloc(p, e * e); // WARN
  narrows(f);
  cudaMalloc(p, f * f); // WARN
}

enum Status { Fine, TooLarge };
Status status(int w, int h) {
  size_t cells = (size_t)w * h;
  if (cells > INT_MAX) {
    complain("cells");
    return TooLarge;
  }
  return Fine;
}
void error_codes(void **p, int w, int h) {
  if (status(w, h) == Fine)
    cudaMalloc(p, w * h * sizeof(float));
  if (status(w, h) != 0)
    cudaMalloc(p, w * h); // WARN
  if (status(w, h))
    return;
  cudaMalloc(p, w * h);
}

static int product_fits(int a, int b) {
  if (a < 0 || b < 0)
    return 0;
  if (b == 0)
    return 1;
  return a <= INT_MAX / b;
}
static int volume_fits(int a, int b, int c) { return product_fits(a, b) && product_fits(a * b, c); }
void nested(void **p, int a, int b, int c, int d) {
  if (!volume_fits(a, b, c))
    return;
  cudaMalloc(p, a * b * c);
  cudaMalloc(p, a * b * c * d); // WARN
}

struct Shape {
  int w, h;
  bool valid() const { return w < 4096 && h < 4096; }
  virtual bool plausible() const { return w < 4096 && h < 4096; }
  void allocate(void **p) const {
    if (valid())
      cudaMalloc(p, w * h);
  }
};
bool by_reference(const Shape &s) { return s.valid(); }
bool by_pointer(const Shape *s) { return fits(s->w, s->h); }
void objects(void **p, Shape s, Shape other, const Shape *t) {
  if (s.valid())
    cudaMalloc(p, s.w * s.h);
  if (by_reference(s))
    cudaMalloc(p, s.w * s.h);
  if (by_pointer(&s))
    cudaMalloc(p, s.w * s.h);
  if (by_pointer(t))
    cudaMalloc(p, t->w * t->h);
  if (t->valid())
    cudaMalloc(p, t->w * t->h);
  if (other.valid())
    cudaMalloc(p, s.w * s.h); // WARN
  if (t->plausible())
    cudaMalloc(p, t->w * t->h); // WARN
}

int edge;
void reload();
bool checks_then_reloads() {
  if (edge > 1024)
    return false;
  reload();
  return true;
}
bool reloads_then_checks(int old) {
  reload();
  return old <= 1024;
}
bool recurses(int n) { return n > 1024 ? recurses(n / 2) : true; }
void traps(void **p, int n) {
  if (checks_then_reloads())
    cudaMalloc(p, edge * edge); // WARN
  if (reloads_then_checks(edge))
    cudaMalloc(p, edge * edge); // WARN
  if (recurses(n))
    cudaMalloc(p, n * n); // WARN
}
