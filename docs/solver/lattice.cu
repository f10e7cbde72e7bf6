#include "lattice.h"
#include <cuda_runtime.h>

float *allocateLattice(int nx, int ny, int nz) {
  float *lattice = nullptr;
  cudaMalloc(&lattice, nx * ny * nz * 29 * sizeof(float));
  return lattice;
}

__global__ void fill(float *lattice, int count, float value) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    lattice[i] = value;
}

void fillLattice(float *lattice, int count, float value) {
  fill<<<count / 256 + 1, 256>>>(lattice, count, value);
}
