#include "Elements.h"
#include "fill.h"

__global__ void fillKernel(unsigned char *cells, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    cells[i] = i % Period;
}

void fill(unsigned char *cells, int count) {
  int blocks = (count + 255) / 256;
  fillKernel<<<blocks, 256>>>(cells, count);
}
