#include "image.h"

__global__ void paint_pixels(int *image, int side) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < side && y < side)
    image[PIXEL(x, y, side)] = x % 251 + y % 7;
}

void paint(int *image, int side) {
  dim3 grid((side + 15) / 16, (side + 15) / 16);
  paint_pixels<<<grid, dim3(16, 16)>>>(image, side);
}
