// The remedy for all_free_memory.cu: retry with less until it fits.
#include "Harness.h"

int main() {
  start(0);

  const size_t step = 1 << 20;
  size_t bytes = 0, total = 0;
  CHECK(cudaMemGetInfo(&bytes, &total));
  void *pool = nullptr;
  while (cudaMalloc(&pool, bytes) != cudaSuccess) {
    // Otherwise the next launch reports this failure as its own.
    cudaGetLastError();
    if (bytes <= step)
      fail("no memory at all");
    bytes -= step;
  }

  writeAndVerify(pool, bytes);
  cudaFree(pool);
  return finish();
}
