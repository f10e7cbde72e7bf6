// Over 4 GiB too, but the element count fits in 'int': nothing is to be fixed.
#include "Harness.h"

int main() {
  const size_t expected = 5760000000;
  start(expected);

  int nx = 800, ny = 400, nz = 300;
  float *lattice = nullptr;
  CHECK(cudaMalloc(&lattice, nx * ny * nz * 15 * sizeof(float)));

  writeAndVerify(lattice, expected);
  cudaFree(lattice);
  return finish();
}
