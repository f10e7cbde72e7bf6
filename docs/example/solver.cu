// What `./dev.sh run` audits when it is given no path.
#include <cuda_runtime.h>

// 800 x 400 x 300 cells of 29 floats are 10.4 GiB. The product overflows 'int'
// before 'sizeof' widens it.
float *allocateLattice(int nx, int ny, int nz) {
  float *lattice = nullptr;
  cudaMalloc(&lattice, nx * ny * nz * 29 * sizeof(float));
  return lattice;
}

static void *deviceBuffer(size_t bytes) {
  void *buffer = nullptr;
  cudaMalloc(&buffer, bytes);
  return buffer;
}

// The arithmetic is right, but the variable cuts it down on its way to a
// wrapper.
void *allocateImages(size_t pixels, size_t count) {
  int bytes = pixels * count * sizeof(float);
  return deviceBuffer(bytes);
}

// Three factors, and no finding: their types prove that the product fits.
void *allocateTile(unsigned char width, unsigned char height) {
  return deviceBuffer(width * height * 3 * sizeof(float));
}
