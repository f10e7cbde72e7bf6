// A stream-ordered allocation whose size is a sum of products.
#include "Harness.h"

int main() {
  const size_t expected = 4400760000;
  start(expected);

  int nx = input(1300), ny = input(1300), nz = input(1300);
  cudaStream_t stream = cudaStreamPerThread;
  short *grid = nullptr;
  CHECK(cudaMallocAsync(&grid, (nx * ny * nz + 2 * nx * ny) * sizeof(short),
                        stream));
  cudaStreamSynchronize(stream);

  writeAndVerify(grid, expected);
  cudaFreeAsync(grid, stream);
  return finish();
}
