// The height is small, but the product it is divided from is not. Moving
// 'sizeof' cannot cure this one.
#include "Harness.h"

int main() {
  const size_t rowBytes = 512, rows = 9765625;
  start(rowBytes * rows);

  int nx = input(50000), ny = input(50000);
  cudaExtent extent;
  extent.width = 256 * sizeof(short);
  extent.height = nx * ny / 256;
  extent.depth = 1;
  cudaPitchedPtr tiles;
  CHECK(cudaMalloc3D(&tiles, extent));

  writeAndVerify(tiles.ptr, rowBytes, rows, tiles.pitch);
  cudaFree(tiles.ptr);
  return finish();
}
