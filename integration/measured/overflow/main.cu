// With rows of 65536 bytes, row 32768 starts 2 GiB before the buffer.
#include <cstdio>
#include <cstdlib>

__global__ void mark(char *table, int rows, int pitch) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows)
    table[row * pitch] = 1;
}

int main(int argc, char **argv) {
  int rows = atoi(argv[1]), pitch = argc > 2 ? atoi(argv[2]) : 65536;
  char *table;
  cudaError_t status = cudaMalloc(&table, size_t(rows) * pitch);
  if (status == cudaSuccess) {
    mark<<<(rows + 255) / 256, 256>>>(table, rows, pitch);
    status = cudaDeviceSynchronize();
  }
  if (status != cudaSuccess) {
    fprintf(stderr, "error: %s\n", cudaGetErrorName(status));
    return 1;
  }
  printf("marked %d rows\n", rows);
}
