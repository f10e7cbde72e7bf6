// The arithmetic is right, and the variable that holds it is too narrow.
#include "Harness.h"

int main() {
  const size_t expected = 2800000000;
  start(expected);

  int particles = input(700000000);
  int bytes = particles * sizeof(float);
  float *mass = nullptr;
  CHECK(cudaMalloc(&mass, bytes));

  writeAndVerify(mass, expected);
  cudaFree(mass);
  return finish();
}
