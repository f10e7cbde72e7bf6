// RUN: %check %s
// Skipped code voids a local variable's range wherever it could have run first.
#include <gpu.h>

void before_and_after(void **p) {
  int n = 16;
  cudaMalloc(p, n * n);
#ifdef LARGE
  n = 1 << 20;
#endif
  cudaMalloc(p, n * n); // WARN
}
void in_a_loop(void **p) {
  int n = 16;
  for (int round = 0; round < 2; ++round) {
    cudaMalloc(p, n * n); // WARN
#ifdef LARGE
    n = 1 << 20;
#endif
  }
}
void jumps_back(void **p) {
  int n = 16;
again:
  cudaMalloc(p, n * n); // WARN
#ifdef LARGE
  n *= 2;
  goto again;
#endif
}
void runs_later(void **p) {
  int n = 16;
  auto allocate = [&] { cudaMalloc(p, n * n); }; // WARN
#ifdef LARGE
  n = 1 << 20;
#endif
  allocate();
}
void next_call(void **p) {
  static int n = 16;
  cudaMalloc(p, n * n); // WARN
#ifdef LARGE
  n = 1 << 20;
#endif
}
