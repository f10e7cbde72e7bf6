// The worst kind: the allocation succeeds, 4 GiB short, and a kernel fails
// later.
#include "Harness.h"

int main() {
  const size_t expected = 4410944000;
  start(expected);

  unsigned nx = input(1640), ny = input(1640), nz = input(1640);
  char *labels = nullptr;
  CHECK(cudaMalloc(&labels, nx * ny * nz * sizeof(char)));

  writeAndVerify(labels, expected);
  cudaFree(labels);
  return finish();
}
