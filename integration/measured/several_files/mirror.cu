#include "image.h"

// Copies the upper half of the image, from right to left.
__global__ void mirror_pixels(int *to, const int *from, int side) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y;
  if (x < side)
    to[row * side + x] = from[PIXEL(side - 1 - x, row, side)];
}

void mirror(int *to, const int *from, int side) {
  mirror_pixels<<<dim3((side + 255) / 256, side / 2), 256>>>(to, from, side);
}
