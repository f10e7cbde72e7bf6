// RUN: %check %s
// XFAIL: *
// The number of times a loop runs does not bound what it accumulates.
#include <gpu.h>
void f(void **p) {
  int n = 1;
  for (int i = 0; i < 4; ++i)
    n *= 2;
  cudaMalloc(p, n);
}
