#include <cuda_runtime.h>

void *takeEverything() {
  size_t available, total;
  cudaMemGetInfo(&available, &total);
  void *pool;
  cudaMalloc(&pool, available);
  return pool;
}
