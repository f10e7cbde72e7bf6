// RUN: %check %s
// XFAIL: *
// A size is not followed through std::bind.
#include <functional>
#include <gpu.h>
static void take(void **p, size_t bytes) { cudaMalloc(p, bytes); }
void f(void **p, int n) {
  std::bind(take, p, std::placeholders::_1)(n * n); // WARN
}
