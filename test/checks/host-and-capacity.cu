// RUN: %check %s
#include <cstdlib>
#include <cstring>
#include <gpu.h>
#include <memory>
#include <vector>
__global__ void kernel();

void host(char *given, int a, int b) {
  void *p = malloc(a * b * sizeof(float)); // WARN: [cuda-host-size-overflow]
  memset(p, 0, a * b * sizeof(float)); // WARN: [cuda-copy-size-overflow]
  memset(given, 0, a * b);
  p = calloc(a * b, sizeof(double)); // WARN: reaches 16 GiB
  p = calloc(a, b);
  p = realloc(p, a * b); // WARN
  p = new float[a * b]; // WARN: reaches 8 GiB
  auto owned = std::make_unique<float[]>(a * b); // WARN
  std::vector<int> v(a * b); // WARN
  v.reserve(a * b); // WARN
  std::vector<int> filled(8, a * b);
}

static size_t free_bytes() {
  size_t available, total;
  cudaMemGetInfo(&available, &total);
  return available;
}
bool capacity(const cudaDeviceProp &card, size_t limit, int a, int b) {
  size_t need = a * b * sizeof(float); // WARN: the size compared with device memory reaches 8 GiB
  // NOTE(+2): compared with the device's memory here
  return need < 0.9 * free_bytes() &&
         a * b * 4 <= card.totalGlobalMem && // WARN
         a * b * 4 < limit;
}

void shared_memory(int a, int b) {
  kernel<<<a * b, 1, a * b * sizeof(float)>>>(); // WARN: shared memory{{.*}}(low risk)
  int bytes = a * sizeof(float);
  kernel<<<1, 1, bytes>>>();
}
