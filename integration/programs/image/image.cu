#include "Elements.h"
#include "Harness.h"
#include "image.h"

__global__ void paintKernel(unsigned char *pixels, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    int at = AT(x, y, width);
    pixels[at] += at % Period;
  }
}

unsigned char *createImage(int width, int height) {
  unsigned char *pixels;
  CHECK(cudaMalloc(&pixels, width * height));
  CHECK(cudaMemset(pixels, 0, width * height));
  return pixels;
}

void paint(unsigned char *pixels, int width, int height) {
  dim3 block(32, 8), grid((width + 31) / 32, (height + 7) / 8);
  paintKernel<<<grid, block>>>(pixels, width, height);
}
