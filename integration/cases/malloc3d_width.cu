// Each row of the extent holds a whole image.
#include "Harness.h"

int main() {
  const size_t rowBytes = 4324500000, rows = 2;
  start(rowBytes * rows);

  int nx = input(46500), ny = input(46500), images = input(rows);
  cudaExtent extent = make_cudaExtent(nx * ny * sizeof(short), images, 1);
  cudaPitchedPtr stack;
  CHECK(cudaMalloc3D(&stack, extent));

  writeAndVerify(stack.ptr, rowBytes, rows, stack.pitch);
  cudaFree(stack.ptr);
  return finish();
}
