__global__ void clear(float *grid) { grid[threadIdx.x] = 0; }

void run(int nx, int ny, int nz) {
  float *grid;
  cudaMalloc(&grid, nx * ny * nz * sizeof(float));
  clear << <1, min(nx, 256)>> >(grid);
  cudaThreadSynchronize();
}
