// RUN: %check %s --checks=cuda-index-overflow --config='{CheckOptions: {MinimumRisk: low}}'
#include <gpu.h>

__global__ void no_evidence(float *to, int w) {
  to[blockIdx.x * w] = 0; // WARN: (low risk)
}

// With one thread an element, the step passes INT_MAX from 2^30 elements on.
__global__ void long_step(float *to, int n, int step) {
  for (int i = threadIdx.x; i < n; i += step) // WARN: (low risk)
    to[i] = 0;
  for (int i = threadIdx.x; i < n; i += 1)
    to[i] = 0;
}

// This breaks only past 2^40 elements.
__global__ void far_away(float *to, int a, int b) { to[(size_t)(a * b) * 4096] = 0; }
