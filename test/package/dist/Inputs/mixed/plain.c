#include <cuda_runtime.h>
#include <errno.h>
#include <immintrin.h>
#include <sys/types.h>
#include <unistd.h>

void *volume(int32_t nx, int32_t ny, int32_t nz) {
  void *cells;
  cudaMalloc(&cells, nx * ny * nz * sizeof(float));
  return cells;
}
