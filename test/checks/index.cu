// RUN: %check %s --checks=cuda-index-overflow,cuda-alloc-size-overflow
// An index is reported by default only where something shows the data to be large.
#include <gpu.h>

__global__ void ordinary(float *to, int n, int w) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) to[i] = to[blockIdx.y * w + threadIdx.x];
}

__device__ float tile[32 * 32];
__global__ void in_an_array(int a, int b, int c) {
  float *row = tile;
  row[a * b * c] = tile[a * b * c];
}

static __global__ void bounded(float *to, int a, int b, int c) { to[a * b * c] = 0; }
void small_buffer(int a, int b, int c, int n) {
  float *to;
  cudaMalloc(&to, n * sizeof(float));
  bounded<<<1, 1>>>(to, a, b, c);
}

__global__ void inner_part(float *to, int z, int ny, int k, size_t pitch) {
  to[(size_t)((z * k + 1) * ny + threadIdx.y) * pitch] = 0;
}

static __global__ void of_a_finding(float *to, int w) {
  to[blockIdx.x * w + threadIdx.x] = 0; // WARN: overflows at 4294967296 elements (16 GiB) of 'to': the offset then wraps
  // NOTE(+6): the buffer is allocated here
  // NOTE(+6): its size, 'w * h', can pass 32 bits
}
void sized_narrow(int w, int h) {
  float *to;
  cudaMalloc(&to, w * h * sizeof(float)); // WARN: [cuda-alloc-size-overflow]
  of_a_finding<<<h, 32>>>(to, w);
}

struct Job { float *cells; int width; };
__constant__ Job job;
static __device__ float &at(int row) {
  return job.cells[row * job.width]; // WARN: the offset then usually turns negative
  // NOTE(+6): with a 64-bit count
}
static __global__ void through_a_symbol() { at(blockIdx.x) = 0; }
void sized_wide(int w, int h) {
  Job host = {nullptr, w};
  cudaMalloc(&host.cells, sizeof(float) * w * h);
  cudaMemcpyToSymbol(job, &host, sizeof host);
  through_a_symbol<<<h, 1>>>();
}

__global__ void kept_wide(float *to) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x; // WARN
  // NOTE(0): 'i' has 64 bits, but gets a 32-bit result
  to[i] = 0;
}

__global__ void cut_factor(float *to, long wide, int row) {
  int width = wide;
  to[row * width] = 0; // WARN
  // NOTE(-1): 'wide' is cut from 64 bits here
}

__global__ void twin(float *a, float *b, int row, int width) {
  a[(size_t)row * width] = 0;
  b[row * width] = 0; // WARN
  // NOTE(-1): this offset into 'a' is computed in 64 bits
}

__global__ void volume(float *to, int nx, int ny) {
  to[(blockIdx.z * ny + blockIdx.y) * nx + threadIdx.x] = 0; // WARN: (medium risk)
}

__global__ void tiles(float *to) {
  to[blockIdx.x * 4096 + threadIdx.x] = 0; // WARN
  to[blockIdx.x * 256 + threadIdx.x] = 0;
}

__global__ void counters(float *to, size_t count) {
  for (unsigned i = threadIdx.x; i < count; i += 32) // WARN: the loop then never ends
    to[i] = 0;
  for (int i = threadIdx.x; i < count; i += 32) // WARN: the counter 'i' is 'int'
    to[i] = 0;
  for (size_t i = threadIdx.x; i < count; i += 32)
    to[i] = 0;
}

// The launches in sight bound the thread's number.
__global__ void small_grid(float *to) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  to[i] = 0;
}
void launch_small(float *to) { small_grid<<<64, 1024>>>(to); }

__global__ void suppressed(float *to, int a, int b, int c) {
  to[a * b * c] = 0; // NOLINT(cuda-index-overflow)
}

// The grid is the width over the block, so a thread's number is at most the width.
static __global__ void column(float *to) {
  unsigned x = blockIdx.x * blockDim.x + threadIdx.x;
  to[x] = 0;
}
void columns(unsigned width, unsigned height, unsigned block) {
  float *to;
  cudaMalloc(&to, sizeof(float) * width * height);
  column<<<width / block, block>>>(to);
}

void per_device(int deviceCount, int device) {
  int *streams;
  cudaMallocHost((void **)&streams, deviceCount * 5 * sizeof(int)); // WARN: (low risk)
  streams[device * 5] = 0;
}
