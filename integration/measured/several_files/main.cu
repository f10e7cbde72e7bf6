// Kernels in two files without -rdc, a C file, and a macro that all three use.
#include "image.h"
#include <cstdio>
#include <cstdlib>

int main(int, char **argv) {
  int side = atoi(argv[1]);
  size_t bytes = sizeof(int) * side * side;
  int *image, *mirrored, *host = (int *)malloc(bytes);
  cudaMalloc(&image, bytes);
  cudaMalloc(&mirrored, bytes / 2);
  paint(image, side);
  mirror(mirrored, image, side);
  cudaMemcpy(host, mirrored, bytes / 2, cudaMemcpyDeviceToHost);
  cudaError_t status = cudaGetLastError();
  printf("%lld %s\n", sum_diagonal(host, side), cudaGetErrorName(status));
  return status != cudaSuccess;
}
