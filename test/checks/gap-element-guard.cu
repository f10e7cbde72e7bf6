// RUN: %check %s
// XFAIL: *
// A guard on an array element with a variable index gives no range.
#include <gpu.h>
void f(void **p, const int *edges, int i) {
  if (edges[i] <= 4096)
    cudaMalloc(p, edges[i] * edges[i]);
}
