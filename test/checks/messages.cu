// RUN: %check %s
// Each message says what breaks, when, and at what risk.
#include <gpu.h>

void risks(void **p, int nx, int ny, int nz, unsigned u, size_t wide) {
  cudaMalloc(p, nx* ny* nz * 29 * sizeof(float)); // WARN: 'nx * ny * nz * 29' is computed in 'int' and overflows once the allocation reaches 8 GiB; multiply by 'sizeof(float)' first (high risk) [cuda-alloc-size-overflow]
  cudaMalloc(p, nx * 1024 * 1024); // WARN: reaches 2 GiB; compute it in 'size_t' (high risk)
  cudaMalloc(p, nx << 16); // WARN: (high risk)
  cudaMalloc(p, nx * ny); // WARN: (medium risk)
  cudaMalloc(p, u * 32 * sizeof(double)); // WARN: 'unsigned int' and overflows once the allocation reaches 32 GiB{{.*}}(medium risk)
  cudaMalloc(p, 3 * nx * sizeof(float)); // WARN: (low risk)
  cudaMalloc(p, (nx + 100000) * 3); // WARN: (low risk)
  cudaMalloc(p, nx * ny * wide); // WARN: can overflow once the allocation reaches 2 GiB
  cudaMalloc(p, (wide - nx * ny * nz) * sizeof(float)); // WARN: (medium risk)
  int pitch = nx * sizeof(float); // WARN: (low risk)
  cudaMalloc(p, wide * pitch);
  int bpp = nz;
  cudaMalloc(p, nx * ny * bpp); // WARN: (medium risk)
  int ngpus = nz, deviceCount = nz, per_device_count = nz;
  cudaMalloc(p, nx * ny * ngpus); // WARN: (medium risk)
  cudaMalloc(p, nx * deviceCount); // WARN: (medium risk)
  cudaMalloc(p, nx * ny * nz * ngpus); // WARN: (high risk)
  cudaMalloc(p, nx * ny * per_device_count); // WARN: (high risk)
  int bytes = 4 * nx; // WARN: declare 'bytes' as 'size_t' (high risk)
  // NOTE(+2): used as a size by 'cudaMalloc' here
  cudaMalloc(p, bytes);
  int count = wide; // WARN: 'wide' is stored in 'int' and overflows once the allocation reaches 16 GiB{{.*}}(low risk)
  cudaMalloc(p, count * sizeof(double));
}

void certain(void **p, int n) {
  int nx = 800, ny = 400, nz = 300;
  cudaMalloc(p, nx * ny * nz * 29 * sizeof(float)); // WARN: 'nx * ny * nz * 29' is 2784000000, too large for 'int': 'cudaMalloc' is usually asked for 16 EiB instead of 10.4 GiB (certain)
  cudaMalloc(p, 65536u * 65540 * sizeof(char)); // WARN: asked for 256 KiB instead of 4 GiB (certain)
  cudaMalloc(p, nx * ny * 4000 + nx * ny * 4000); // WARN: is 2560000000, too large for 'int'
  if (n >= 50000)
    cudaMalloc(p, n * n); // WARN: is at least 2500000000{{.*}}(certain)
}

static void helper(void **p, int n) {
  cudaMalloc(p, n * n * sizeof(float)); // WARN: (certain)
}
void caller(void **p) { helper(p, 60000); }

void units(void **p, size_t *pitch, CUdeviceptr d, int a, int b) {
  cudaMallocPitch(p, pitch, a * b * sizeof(float), 1); // WARN: once a row reaches 8 GiB
  cudaMallocPitch(p, pitch, 1, a * b); // WARN: reaches 2147483648 rows
  cuMemsetD32(d, 0, a * b); // WARN: reaches 8 GiB{{.*}}[cuda-copy-size-overflow]
  cuMemAlloc(&d, 1 << 30 << 2); // WARN: 'cuMemAlloc' is usually asked for 0 bytes instead of 4 GiB
  hipMalloc(p, a * b); // WARN: [cuda-alloc-size-overflow]
  hipHostMalloc(p, a * b, 0); // WARN: [cuda-alloc-size-overflow]
}

void one_cause_one_finding(void **p, void **q, int a, int b) {
  size_t bytes = a * b * sizeof(float); // WARN: [cuda-alloc-size-overflow]
  // NOTE(+5): 'cudaMalloc'
  // NOTE(+4): 'cudaMemset'
  // NOTE(+6): 'cudaMallocHost'
  cudaMemset(*q, 0, bytes);
  cudaMalloc(p, bytes);
  cudaMallocHost(q, bytes);
}
