#include <cuda_runtime.h>

float *loadColors(int pixels) {
  float *colors;
  cudaMalloc(&colors, 3 * pixels * sizeof(float));
  return colors;
}

char *loadImage(int width, int height) {
  size_t bytes = width * height;
  char *image;
  cudaMalloc(&image, bytes);
  return image;
}
