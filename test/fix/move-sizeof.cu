// RUN: %check %s --exact-fixes
#include <gpu.h>
#define CHECK(call) do { if (call) report(#call); } while (0)
#define UNGROUPED a * b
void report(const char *);

void moved(float **p, int a, int b, long wide) {
  CHECK(cudaMalloc(p, a* b * 29 * sizeof(float))); // WARN
  // FIXED: CHECK(cudaMalloc(p, sizeof(float) * a* b * 29));
  cudaMalloc(p, a*b*sizeof**p); // WARN
  // FIXED: cudaMalloc(p, sizeof**p*a*b);
  cudaMalloc(p, a /* rows */ * b /* columns */ * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, sizeof(float) * a /* rows */ * b /* columns */);
  cudaMalloc(p, a * b * wide * sizeof(float) / 2 + 1); // WARN
  // FIXED: cudaMalloc(p, sizeof(float) * a * b * wide / 2 + 1);
  cudaMalloc(p, (a + 1) * (b - 1) * sizeof(float) * 3); // WARN
  // FIXED: cudaMalloc(p, sizeof(float) * (a + 1) * (b - 1) * 3);
  cudaMalloc(p, UNGROUPED * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, sizeof(float) * UNGROUPED);
}

void not_the_whole_cure(float **p, int a, int b) {
  cudaMalloc(p, (a * b) * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, (static_cast<size_t>(a) * b) * sizeof(float));
  cudaMalloc(p, a / 2 * b * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, a / 2 * static_cast<size_t>(b) * sizeof(float));
  cudaMalloc(p, (a * a + 1) * b * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, (static_cast<size_t>(a) * a + 1) * b * sizeof(float));
  cudaMalloc(p, a * b * 1.5 * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, static_cast<long long>(a) * b * 1.5 * sizeof(float));
}
