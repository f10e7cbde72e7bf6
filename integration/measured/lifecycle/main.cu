// A stream capture, cudaDeviceReset and two threads. Each has a kernel of its
// own, so a peak that is lost shows where.
#include <cstdio>
#include <cstdlib>
#include <thread>

__device__ int fixed_buffer[1 << 20];

__global__ void captured(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i * 2] = i;
}

__global__ void before_reset(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i * 3] = i;
}

__global__ void after_reset(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i * 4] = i;
}

__global__ void first_thread(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i * 5] = i;
}

__global__ void second_thread(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i * 6] = i;
}

static void check(cudaError_t status) {
  if (status != cudaSuccess) {
    fprintf(stderr, "error: %s\n", cudaGetErrorName(status));
    exit(1);
  }
}

static void show(const int *buffer, size_t index) {
  int value = 0;
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());
  check(
      cudaMemcpy(&value, buffer + index, sizeof value, cudaMemcpyDeviceToHost));
  printf("%d\n", value);
}

// Nothing is allocated or launched before the capture.
static void capture(int n) {
  int *out;
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t ready;
  size_t nodes = 0;
  check(cudaGetSymbolAddress((void **)&out, fixed_buffer));
  check(cudaStreamCreate(&stream));
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  captured<<<(n + 255) / 256, 256, 0, stream>>>(out, n);
  check(cudaStreamEndCapture(stream, &graph));
  check(cudaGraphGetNodes(graph, nullptr, &nodes));
  printf("%zu nodes\n", nodes);
  check(cudaGraphInstantiateWithFlags(&ready, graph, 0));
  check(cudaGraphLaunch(ready, stream));
  show(out, size_t(n - 1) * 2);
}

int main(int, char **argv) {
  int n = atoi(argv[1]), blocks = (n + 255) / 256;
  size_t last = n - 1;
  capture(n);

  int *a, *b, *c;
  check(cudaMalloc(&a, sizeof(int) * 3 * n));
  before_reset<<<blocks, 256>>>(a, n);
  show(a, last * 3);
  check(cudaDeviceReset());

  check(cudaMalloc(&b, sizeof(int) * 5 * n));
  after_reset<<<blocks, 256>>>(b, n);
  show(b, last * 4);

  std::thread first([&] {
    first_thread<<<blocks, 256, 0, cudaStreamPerThread>>>(b, n);
    check(cudaStreamSynchronize(cudaStreamPerThread));
  });
  std::thread second([&] {
    check(cudaMalloc(&c, sizeof(int) * 6 * n));
    second_thread<<<blocks, 256, 0, cudaStreamPerThread>>>(c, n);
    check(cudaStreamSynchronize(cudaStreamPerThread));
  });
  first.join();
  second.join();
  show(b, last * 5);
  show(c, last * 6);
}
