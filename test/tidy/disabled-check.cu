// RUN: %check %s --checks=cuda-copy-size-overflow
// The first enabled check reports a size that feeds several kinds.
#include <gpu.h>

void f(void **p, int a, int b) {
  size_t bytes = a * b; // WARN: [cuda-copy-size-overflow]
  cudaMalloc(p, bytes);
  cudaMemset(*p, 0, bytes);
  cudaMalloc(p + 1, a * b);
}
