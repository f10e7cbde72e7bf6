// RUN: %check %s
// A buffer with a few elements for each item passes 2^31 elements well before
// the number of items does. That counts where the user picks the number.
#include <gpu.h>
#include <stdlib.h>

__global__ void chosen(float *points) {
  int item = blockIdx.x;
  points[item * 3 + 2] = 0; // WARN
}
__global__ void unknown(float *points) {
  int item = blockIdx.x;
  points[item * 3 + 2] = 0;
}

int measure();
int main(int, char **argv) {
  int count = atoi(argv[1]), other = measure();
  float *first, *second;
  cudaMalloc(&first, sizeof(float) * 3 * count);
  cudaMalloc(&second, sizeof(float) * 3 * other);
  chosen<<<count, 1>>>(first);
  unknown<<<other, 1>>>(second);
}
