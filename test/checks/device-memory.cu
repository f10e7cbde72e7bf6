// RUN: %check %s
#include <gpu.h>

int cut_for_the_caller() {
  size_t spare, whole;
  cudaMemGetInfo(&spare, &whole);
  return spare; // WARN: overflows once the device's memory reaches 2 GiB
}

int mebibytes_fit() {
  size_t spare, whole;
  cudaMemGetInfo(&spare, &whole);
  return spare >> 20;
}

void multiplied_again(void **p) {
  size_t spare, whole;
  cudaMemGetInfo(&spare, &whole);
  int mebibytes = spare >> 20;
  cudaMalloc(p, (mebibytes - 512) << 20); // WARN
}

size_t passes(int w, int h) {
  size_t spare, whole;
  cudaMemGetInfo(&spare, &whole);
  return w * h * sizeof(float) / spare; // WARN: the size compared with device memory
}

void parsed(void **p, const char *text) {
  size_t bytes = atoi(text); // WARN: 'atoi(text)' is parsed as 'int'
  cudaMalloc(p, bytes);
  int count = atoi(text);
  cudaMalloc(p, count * sizeof(float));
}

void unsigned_product_in_int(void **p, unsigned w, unsigned h) {
  int count = w * h; // WARN: then held in 'int', and overflows once the allocation reaches 8 GiB
  cudaMalloc(p, count * sizeof(float));
}
