// RUN: %check %s
// XFAIL: *
// A validator's result gives no range once it has been stored.
#include <gpu.h>
static int validate(int edge) { return edge > 4096; }
void f(void **p, int edge) {
  int status = validate(edge);
  if (status == 0)
    cudaMalloc(p, edge * edge);
}
