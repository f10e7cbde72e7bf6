#include "Elements.h"
#include "Harness.h"
#include "field.h"

__global__ void fillKernel(unsigned char *cells, int count) {
  FOR_EACH(i, count) { cells[i] = i % Period; }
}

Field::Field(int width, int height) : count(width * height) {
  CHECK(cudaMalloc(&cells, size()));
}

void Field::fill() { fillKernel<<<4096, 256>>>(cells, size()); }
