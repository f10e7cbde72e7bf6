#include "grid.h"

__global__ void clear(float *grid) { grid[threadIdx.x] = 0; }

void run(int nx, int ny, int nz) {
  float *grid = (float *)deviceBytes(nx * ny * nz * FIELDS * sizeof(float));
  clear<<<1, min(nx, 256)>>>(grid);
}
