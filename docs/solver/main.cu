// The program that docs/sizes.md makes work at a larger size.
#include "lattice.h"
#include <cuda_runtime.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  int nx = 64, ny = 64, nz = 64;
  if (argc == 4)
    nx = atoi(argv[1]), ny = atoi(argv[2]), nz = atoi(argv[3]);

  float *lattice = allocateLattice(nx, ny, nz);
  fillLattice(lattice, nx * ny * nz * 29, 1.0f);

  float *density = nullptr;
  cudaMalloc(&density, nx * ny * nz * sizeof(float));
  return cudaDeviceSynchronize() != cudaSuccess;
}
