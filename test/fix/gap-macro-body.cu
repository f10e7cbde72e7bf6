// RUN: %check %s --exact-fixes
// XFAIL: *
// A macro body is not edited, even where its only use is a size.
#include <gpu.h>
#define CELLS (a * b)
// FIXED: #define CELLS (static_cast<size_t>(a) * b)
void f(void **p, int a, int b) {
  cudaMalloc(p, CELLS); // WARN
}
