// RUN: %check %s --exact-fixes
// Unsigned arithmetic that may wrap is widened further in, or cut back, or has
// only an unsafe fix, which --fix does not make.
#include <gpu.h>

void show(unsigned);

__global__ void below_zero(float *cells, unsigned w) {
  unsigned left = threadIdx.x - 1;
  // FIXED: long long left = static_cast<long long>(threadIdx.x) - 1;
  cells[blockIdx.x * w + left] = 0; // WARN
  // FIXED: cells[static_cast<long long>(blockIdx.x) * w + left] = 0;
}

__global__ void observed(float *cells, unsigned w) {
  cells[(blockIdx.x * w + threadIdx.x - 1) / 2] = 0; // WARN
  // NOTE(0): unsafe fix: widen it all the same
  // NOTE(0): unsafe fix: an unsigned operand here may be below zero
}

__global__ void guarded(float *cells, unsigned w) {
  if (threadIdx.x > 0)
    cells[(blockIdx.x * w + (threadIdx.x - 1)) / 2] = 0; // WARN
    // FIXED: cells[(static_cast<long long>(blockIdx.x) * w + (threadIdx.x - 1)) / 2] = 0;
}

void hashed_size(void **p, unsigned n) {
  cudaMalloc(p, 1 + n * 73856093u / 4096); // WARN
  // NOTE(0): unsafe fix: this may wrap in a run that works
}

void run(unsigned w, unsigned h) {
  unsigned count = w * h; // WARN
  // FIXED: size_t count = static_cast<size_t>(w) * h;
  float *cells;
  cudaMalloc(&cells, count * sizeof(float));
  show(count * 2654435761u);
  // FIXED: show(static_cast<unsigned int>(count) * 2654435761u);
  below_zero<<<h, 256>>>(cells, w);
  observed<<<h, 256>>>(cells, w);
  guarded<<<h, 256>>>(cells, w);
}
