// RUN: %check %s --exact-fixes
#include <gpu.h>

void f(void **p, int a, int b, bool flat) {
  cudaMalloc(p, a * b); // NOLINT
  // NOLINTBEGIN(cuda-*)
  cudaMalloc(p, a * b);
  // NOLINTEND(cuda-*)
  int count = a * b; // WARN
  // NOTE(0): it would also change this suppressed expression; remove its NOLINT, or suppress both (line 12)
  if (flat)
    count = a * a; // NOLINT(cuda-alloc-size-overflow)
  cudaMalloc(p, count);
}
