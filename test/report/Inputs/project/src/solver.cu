#include <cuda_runtime.h>

float *makeGrid(int nx, int ny, int nz) {
  float *grid;
  cudaMalloc(&grid, nx * ny * nz * sizeof(float));
  return grid;
}

float *makeReference() {
  const int nx = 800, ny = 400, nz = 300;
  float *grid;
  cudaMalloc(&grid, nx * ny * nz * 29 * sizeof(float));
  return grid;
}
