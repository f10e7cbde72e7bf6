// RUN: %check %s --exact-fixes --config='{CheckOptions: {cuda-alloc-size-overflow.MinimumRisk: high}}'
// RUN: %check %s --exact-fixes --config='{CheckOptions: {MinimumRisk: high, cuda-copy-size-overflow.MinimumRisk: low}}'
#include <gpu.h>

void f(void **p, void **q, int a, int b) {
  cudaMalloc(p, a * b * a); // WARN
  // FIXED: cudaMalloc(p, static_cast<size_t>(a) * b * a);
  cudaMalloc(q, a * b);
  cudaMemset(*q, 0, a * b); // WARN
  // NOTE(-1): would outgrow its buffer
}
