// RUN: %check %s --config='{CheckOptions: {cuda-alloc-size-overflow.SizeFunctions: "pool::grab:1:8; reserve_on_card", cuda-copy-size-overflow.SizeFunctions: "::upload:1"}}'
// Functions with no body are size APIs by attribute, option, or name and signature.
#include <gpu.h>

void *by_attribute(int tag, size_t n) __attribute__((alloc_size(2)));
void *gpuMalloc(size_t bytes, size_t alignment);
int device_alloc(float **out, int count, int device);
void *host_allocate(size_t bytes);
void deallocate(void *p, size_t bytes);
size_t allocated_bytes(size_t n);
void *allocation_at(size_t index);
void log_alloc(size_t bytes);
void *malloc_with_body(size_t bytes) { return nullptr; }
namespace pool { void grab(size_t tag, size_t count); }
namespace other { void grab(size_t tag, size_t count); int cudaMalloc(void **, size_t); }
void reserve_on_card(size_t), upload(size_t, size_t);

void calls(float **f, void **p, int a, int b) {
  by_attribute(a * b, 1);
  by_attribute(1, a * b); // WARN
  gpuMalloc(a * b, 16); // WARN: reaches 2 GiB{{.*}}[cuda-alloc-size-overflow]
  gpuMalloc(16, a * b);
  device_alloc(f, a * b, 0); // WARN
  device_alloc(f, 1, a * b);
  host_allocate(a * b); // WARN: [cuda-host-size-overflow]
  deallocate(p, a * b);
  allocated_bytes(a * b);
  allocation_at(a * b);
  log_alloc(a * b);
  malloc_with_body(a * b);
  pool::grab(a * b, 1);
  pool::grab(1, a * b); // WARN: reaches 16 GiB
  other::grab(1, a * b);
  other::cudaMalloc(p, 64);
  reserve_on_card(a * b); // WARN
  upload(1, a * b); // WARN: [cuda-copy-size-overflow]
}
