// RUN: %check %s --exact-fixes
#include <gpu.h>
#define QUERY size_t available, total; cudaMemGetInfo(&available, &total)

void direct(void **p) {
  QUERY;
  cudaMalloc(p, available); // WARN: 'cudaMalloc' is asked for exactly the memory that 'cudaMemGetInfo' reported free{{.*}}[cuda-alloc-all-free-memory]
  // NOTE(0): cudaGetLastError()
}
void as_elements(void **p) {
  QUERY;
  size_t count = available / sizeof(float);
  cudaMalloc(p, count * sizeof(float)); // WARN
}
static void wrapper(void **p, size_t bytes) { cudaMalloc(p, bytes); }
static size_t query() { QUERY; return available; }
void across_functions(void **p) {
  wrapper(p, query()); // WARN
}
void margins(void **p) {
  QUERY;
  cudaMalloc(p, available - (64 << 20));
  cudaMalloc(p + 1, available * 0.9);
  available -= 1 << 20;
  cudaMalloc(p + 2, available);
}
void host_memory(void **p) {
  QUERY;
  cudaMallocHost(p, available);
}
void retry_loop(void **p) {
  QUERY;
  for (size_t size = available; cudaMalloc(p, size); size -= 1 << 20)
    cudaGetLastError();
}
void second_try(void **p) {
  QUERY;
  if (cudaMalloc(p, available))
    cudaMalloc(p, available / 2);
}
void silenced(void **p) {
  QUERY;
  cudaMalloc(p, available); // NOLINT(cuda-alloc-all-free-memory)
}
