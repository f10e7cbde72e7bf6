// RUN: %check %s --checks=cuda-index-overflow
// Constants that are just too large are no corner case of the type's limit.
#include <gpu.h>

static __global__ void fill(float *to, long n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x; // WARN
  if (i < n) to[i] = 0;
}

int main() {
  int batch = 2736, width = 786432;
  long n = (long)batch * width;
  float *to;
  cudaMalloc(&to, n * sizeof(float));
  fill<<<(n + 255) / 256, 256>>>(to, n);
}
