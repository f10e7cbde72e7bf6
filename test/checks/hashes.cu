// RUN: %check %s
// Hashes and random numbers seem to lose bits on purpose, so their risk is low.
#include <gpu.h>
#include <stdint.h>

__device__ uint32_t congruential(uint64_t *s) {
  *s = (2806196910506780709ULL * *s + 1) % 9223372036854775808ULL;
  return *s;
}
__device__ uint32_t xorshift(uint64_t &s) {
  s ^= s << 13;
  s ^= s >> 7;
  return (uint32_t)s;
}
__device__ int signed_mix(uint64_t key) { return key * 0xff51afd7ed558ccdULL >> 20; }

__global__ void hashed(float *a, size_t n, uint64_t seed, const uint64_t *keys, unsigned salt, int shift) {
  a[congruential(&seed) % n] = 0;
  a[((uint64_t)xorshift(seed) * n) >> 32] = 0;
  a[(signed_mix(keys[0]) & 0x7fffffff) % n] = 0;
  a[(salt * 2654435761u) >> shift] = 0;
  uint32_t low = keys[1];
  a[low & (n - 1)] = 0;
  // A remainder alone makes no hash: this fits in a small run.
  unsigned place = salt * salt + threadIdx.x; // WARN
  a[place % n] = 0;
  unsigned long key = shift * 7937;
  key ^= shift * 2971;
  a[key % n] = 0;
}

__global__ void counted(float *a, size_t n, size_t pitch, unsigned w, unsigned salt) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x; // WARN
  a[i % w + i / w * pitch] = 0;
  unsigned row = salt * 2654435761u % w;
  a[row * w] = 0; // WARN
  unsigned rounded = n; // WARN
  a[rounded & ~255u] = 0;
  int negative = n; // WARN
  a[negative % w] = 0;
}

void run(size_t n, uint64_t *keys, unsigned w, unsigned salt, int shift) {
  float *a;
  cudaMalloc(&a, n * sizeof(float));
  hashed<<<1, 1>>>(a, n, n, keys, salt, shift);
  counted<<<INT32_MAX, 256>>>(a, n, n, w, salt);
}

void sizes(void **p, unsigned seed, unsigned most, unsigned n) {
  cudaMalloc(p, (seed * 1103515245u + 12345) % most); // WARN: (low risk)
  cudaMalloc(p, n * 20000001u); // WARN
}
