// The width of a pitched allocation, whose rows the driver pads.
#include "Harness.h"

int main() {
  const size_t rowBytes = 4394000000, rows = 2;
  start(rowBytes * rows);

  int nx = input(1300), ny = input(1300), nz = input(1300);
  short *fields = nullptr;
  size_t pitch = 0;
  CHECK(cudaMallocPitch(&fields, &pitch, nx * ny * nz * sizeof(short), rows));

  writeAndVerify(fields, rowBytes, rows, pitch);
  cudaFree(fields);
  return finish();
}
