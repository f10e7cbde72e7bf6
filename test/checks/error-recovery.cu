// RUN: %check %s --exact-fixes --allow-errors
// A type that clang guessed causes nothing, and unparsed code voids a range.
#include <gpu.h>

typedef missing_t index_type;
struct Shape { absent_t w, h; };
unknown_t extent();

void guessed(void **p, index_type a, lacking_t b, Shape s, size_t wide) {
  cudaMalloc(p, a * a * sizeof(float));
  cudaMalloc(p, b * b * sizeof(float));
  cudaMalloc(p, s.w * s.h);
  cudaMalloc(p, extent() * extent());
  index_type n = wide;
  cudaMalloc(p, n);
}

void still_seen(void **p, int a, int b) {
  UNDECLARED(cudaMalloc(p, a * b)); // WARN
  // FIXED: UNDECLARED(cudaMalloc(p, static_cast<size_t>(a) * b));
  int n = 16, m = 16;
  n = @ broken;
  undeclared_function(m);
  cudaMalloc(p, n * n); // WARN
  // FIXED: cudaMalloc(p, static_cast<size_t>(n) * n);
  cudaMalloc(p, m * m); // WARN
  // FIXED: cudaMalloc(p, static_cast<size_t>(m) * m);
}
