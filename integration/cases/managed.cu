// The product wraps to exactly zero. A negative one is left to the other cases,
// because asking for more managed memory than is free can hang a GPU.
#include "Harness.h"

int main() {
  const size_t expected = 4294967296;
  start(expected, expected);

  unsigned nx = input(2048), ny = input(2048), nz = input(1024);
  char *mask = nullptr;
  CHECK(cudaMallocManaged(&mask, nx * ny * nz * sizeof(char)));
  if (!mask)
    fail("null pointer");

  writeAndVerify(mask, expected);
  cudaFree(mask);
  return finish();
}
