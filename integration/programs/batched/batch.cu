#include "Elements.h"
#include "batch.h"

int totalCells;

__global__ void fillMatrices(unsigned char *cells, int stride, int total) {
  int start = blockIdx.y * stride;
  int k = blockIdx.x * 256 + threadIdx.x;
  if (k < stride && start + k < total)
    cells[start + k] = (start + k) % Period;
}

void fillBatch(unsigned char *cells, int rows, int columns, int matrices) {
  int stride = rows * columns;
  dim3 grid(divideUp(stride, 256), matrices);
  fillMatrices<<<grid, 256>>>(cells, stride, totalCells);
}
