// A container of more than 2^31 elements.
#include "Harness.h"

#include <thrust/device_vector.h>

int main() {
  const size_t expected = 2197000000;
  start(expected);

  int nx = input(1300), ny = input(1300), nz = input(1300);
  try {
    thrust::device_vector<unsigned char> voxels(nx * ny * nz);
    if (voxels.size() != expected)
      fail("wrong size");
    writeAndVerify(thrust::raw_pointer_cast(voxels.data()), expected);
  } catch (const std::bad_alloc &) {
    fail("std::bad_alloc");
  } catch (const std::exception &error) {
    fail(error.what());
  }
  return finish();
}
