#include <algorithm>
#include <cmath>
#include <complex>
#include <iostream>
#include <thrust/device_vector.h>
#include <vector>

__global__ void root(float *values) { *values = std::sqrt(std::max(*values, 0.0f)); }

void *grid(int nx, int ny, int nz) {
  void *cells;
  cudaMalloc(&cells, nx * ny * nz * sizeof(float));
  return cells;
}
