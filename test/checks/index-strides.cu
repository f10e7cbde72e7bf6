// RUN: %check %s
// Offsets that are as large as their buffer, though no single product is.
#include <gpu.h>
#include <stdlib.h>

__global__ void column(float *cells, int nx, int ny, int nz) {
  int at = threadIdx.x;
  int slice = nx * ny; // WARN
  for (int z = 0; z < nz; ++z, at += slice)
    cells[at] = 0;
}

__global__ void terms(float *cells, int nx, int ny, int nz) {
  for (int z = 0; z < nz; ++z)
    for (int y = 0; y < ny; ++y)
      cells[threadIdx.x + y * nx + z * nx * ny] = 0; // WARN: 'z * nx * ny'
}

// Its buffer is out of sight, but its grid is not.
float *elsewhere();
__global__ void flat(float *cells) {
  int i = blockIdx.x * blockDim.x + threadIdx.x; // WARN
  cells[i] = 0;
}

int main(int, char **argv) {
  int nx = atoi(argv[1]), ny = atoi(argv[2]), nz = atoi(argv[3]);
  float *cells;
  cudaMalloc(&cells, sizeof(float) * nx * ny * nz);
  column<<<1, 256>>>(cells, nx, ny, nz);
  terms<<<1, 256>>>(cells, nx, ny, nz);
  long long count = atoll(argv[4]);
  flat<<<count / 256, 256>>>(elsewhere());
}
