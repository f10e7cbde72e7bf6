// The textbook bug: the product overflows 'int' before 'sizeof' widens it.
#include "Harness.h"

int main() {
  const size_t expected = 11136000000;
  start(expected);

  int nx = 800, ny = 400, nz = 300;
  float *lattice = nullptr;
  CHECK(cudaMalloc(&lattice, nx * ny * nz * 29 * sizeof(float)));

  writeAndVerify(lattice, expected);
  cudaFree(lattice);
  return finish();
}
