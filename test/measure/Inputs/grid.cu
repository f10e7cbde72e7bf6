#include <cuda_runtime.h>
__global__ void clear(float *cells, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    cells[i] = 0;
}
int main(int argc, char **argv) {
  int n = atoi(argv[1]), kinds = atoi(argv[2]);
  float *cells, *table, *edge, *extra;
  cudaMalloc((void **)&cells, n * n * sizeof(float));
  clear<<<(n * n + 255) / 256, 256>>>(cells, n * n);
  cudaMalloc((void **)&table, kinds * kinds * sizeof(float));
  int rim = atoi(argv[1]), depth = atoi(argv[2]);
  cudaMalloc((void **)&edge, rim * depth * sizeof(float));
  if (argc > 3) {
    int a = atoi(argv[3]), b = atoi(argv[4]);
    cudaMalloc((void **)&extra, a * b * sizeof(float));
  }
}
