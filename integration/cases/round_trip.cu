// One faulty product in a host allocation, a device allocation, two copies and
// a memset. The program works only once all are fixed.
#include "Harness.h"

#include <cstdlib>

int main() {
  const size_t expected = 4394000000;
  start(expected, 2 * expected);

  int nx = input(1300), ny = input(1300), nz = input(1300);
  void *sent = malloc(nx * ny * nz * sizeof(short));
  void *received = malloc(nx * ny * nz * sizeof(short));
  if (!sent || !received)
    fail("malloc returned null");
  short *volume = nullptr;
  CHECK(cudaMalloc(&volume, nx * ny * nz * sizeof(short)));

  writeOnHost(sent, expected);
  CHECK(cudaMemcpy(volume, sent, nx * ny * nz * sizeof(short),
                   cudaMemcpyHostToDevice));
  verifyOnDevice(volume, expected);

  CHECK(cudaMemset(volume, 0, nx * ny * nz * sizeof(short)));
  verifyZeroOnDevice(volume, expected);

  writeAndVerify(volume, expected);
  CHECK(cudaMemcpy(received, volume, nx * ny * nz * sizeof(short),
                   cudaMemcpyDeviceToHost));
  verifyOnHost(received, expected);

  cudaFree(volume);
  free(received);
  free(sent);
  return finish();
}
