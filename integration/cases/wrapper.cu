// The wrapper is right, and its caller hands it an overflowed count.
#include "Harness.h"

template <typename T> static T *deviceArray(size_t count) {
  T *array = nullptr;
  CHECK(cudaMalloc(&array, count * sizeof(T)));
  return array;
}

int main() {
  const size_t expected = 4394000000;
  start(expected);

  int nx = input(1300), ny = input(1300), nz = input(1300);
  short *volume = deviceArray<short>(nx * ny * nz);

  writeAndVerify(volume, expected);
  cudaFree(volume);
  return finish();
}
