// A grid-stride loop, in blocks as large as the GPU allows.
#include <cstdio>
#include <cstdlib>

__global__ void place(float *points, int n, unsigned long long *sum) {
  int stride = blockDim.x * gridDim.x;
  unsigned long long own = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
    for (int axis = 0; axis < 3; ++axis) {
      points[3 * i + axis] = i % 1000;
      own += i % 1000;
    }
  atomicAdd(sum, own);
}

int main(int, char **argv) {
  int n = atoi(argv[1]), block = 0;
  cudaDeviceGetAttribute(&block, cudaDevAttrMaxThreadsPerBlock, 0);
  float *points;
  unsigned long long *sum, result = 0;
  cudaMalloc(&points, sizeof(float) * 3 * n);
  cudaMalloc(&sum, sizeof result);
  cudaMemset(sum, 0, sizeof result);
  place<<<64, block>>>(points, n, sum);
  cudaMemcpy(&result, sum, sizeof result, cudaMemcpyDeviceToHost);
  cudaError_t status = cudaGetLastError();
  printf("%llu in blocks of %d %s\n", result, block, cudaGetErrorName(status));
  return status != cudaSuccess;
}
