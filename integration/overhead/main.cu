// Typical workloads for overhead.py: program NAME SIZE STEPS
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

constexpr int Tile = 16;

__global__ void diffuse(float *to, const float *from, int n) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x > 0 && y > 0 && x < n - 1 && y < n - 1)
    to[y * n + x] = 0.25f * (from[y * n + x - 1] + from[y * n + x + 1] +
                             from[(y - 1) * n + x] + from[(y + 1) * n + x]);
}

__global__ void multiply(float *c, const float *a, const float *b, int n) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  float sum = 0;
  for (int k = 0; k < n; ++k)
    sum += a[y * n + k] * b[k * n + x];
  c[y * n + x] = sum;
}

__global__ void multiply_tiles(float *c, const float *a, const float *b,
                               int n) {
  __shared__ float left[Tile][Tile], right[Tile][Tile];
  int tx = threadIdx.x, ty = threadIdx.y;
  int x = blockIdx.x * Tile + tx, y = blockIdx.y * Tile + ty;
  float sum = 0;
  for (int start = 0; start < n; start += Tile) {
    left[ty][tx] = a[y * n + start + tx];
    right[ty][tx] = b[(start + ty) * n + x];
    __syncthreads();
    for (int k = 0; k < Tile; ++k)
      sum += left[ty][k] * right[k][tx];
    __syncthreads();
  }
  c[y * n + x] = sum;
}

__global__ void average(float *to, const float *from, const int *neighbours,
                        int atoms, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= atoms)
    return;
  float sum = 0;
  for (int k = 0; k < count; ++k)
    sum += from[neighbours[k * atoms + i]];
  to[i] = sum / count;
}

template <class T> static T *upload(const std::vector<T> &host) {
  T *device;
  cudaMalloc(&device, host.size() * sizeof(T));
  cudaMemcpy(device, host.data(), host.size() * sizeof(T),
             cudaMemcpyHostToDevice);
  return device;
}

// Small whole numbers, so that no rounding depends on the compiler.
static float *make_matrix(int rows, int columns) {
  std::vector<float> host(rows * columns);
  for (int y = 0; y < rows; ++y)
    for (int x = 0; x < columns; ++x)
      host[y * columns + x] = (x ^ y) & 7;
  return upload(host);
}

static double checksum(const float *device, int count) {
  std::vector<float> host(count);
  cudaMemcpy(host.data(), device, count * sizeof(float),
             cudaMemcpyDeviceToHost);
  double sum = 0;
  for (int i = 0; i < count; ++i)
    sum += host[i];
  return sum;
}

static double stencil(int n, int steps) {
  float *from = make_matrix(n, n), *to = make_matrix(n, n);
  for (int step = 0; step < steps; ++step) {
    diffuse<<<dim3(n / 32, n / 8), dim3(32, 8)>>>(to, from, n);
    std::swap(from, to);
  }
  return checksum(from, n * n);
}

static double product(int n, int steps, bool is_tiled) {
  float *a = make_matrix(n, n), *b = make_matrix(n, n), *c;
  cudaMalloc(&c, n * n * sizeof(float));
  dim3 grid(n / Tile, n / Tile), block(Tile, Tile);
  for (int step = 0; step < steps; ++step)
    if (is_tiled)
      multiply_tiles<<<grid, block>>>(c, a, b, n);
    else
      multiply<<<grid, block>>>(c, a, b, n);
  return checksum(c, n * n);
}

static double gather(int atoms, int steps) {
  const int count = 48;
  std::vector<int> lists(atoms * count);
  unsigned random = 1;
  for (int k = 0; k < count; ++k)
    for (int i = 0; i < atoms; ++i) {
      random = random * 1664525u + 1013904223u;
      lists[k * atoms + i] = (i + (random >> 22)) % atoms;
    }
  int *neighbours = upload(lists);
  float *from = make_matrix(1, atoms), *to = make_matrix(1, atoms);
  for (int step = 0; step < steps; ++step) {
    average<<<(atoms + 127) / 128, 128>>>(to, from, neighbours, atoms, count);
    std::swap(from, to);
  }
  return checksum(from, atoms);
}

int main(int, char **argv) {
  const std::string name = argv[1];
  int size = atoi(argv[2]), steps = atoi(argv[3]);
  double sum = name == "stencil"  ? stencil(size, steps)
               : name == "gather" ? gather(size, steps)
                                  : product(size, steps, name == "tiled");
  cudaError_t status = cudaGetLastError();
  printf("%.6g %s\n", sum, cudaGetErrorName(status));
  return status != cudaSuccess;
}
