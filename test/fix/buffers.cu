// RUN: %check %s --exact-fixes
// No copy is widened while its buffer keeps a narrow size.
#include <gpu.h>
#include <stdio.h>
#define CELLS (a * b)

static float *make(size_t count) {
  float *data;
  cudaMalloc(&data, count * sizeof(float));
  return data;
}
static void clear(float *data, size_t count) { cudaMemset(data, 0, count * sizeof(float)); }
static void clear_inside(float *data, int a, int b) {
  cudaMemset(data, 0, a * b * sizeof(float)); // WARN
}

void wrappers(int a, int b) {
  float *narrow = make(CELLS); // WARN
  float *wide = make(a * b); // WARN
  // FIXED: float *wide = make(static_cast<size_t>(a) * b);
  float *alias = narrow;
  clear(alias, a * b); // WARN
  // NOTE(-4): would outgrow its buffer
  clear(wide, a * b); // WARN
  // FIXED: clear(wide, static_cast<size_t>(a) * b);
  clear_inside(narrow, a, b);
}

struct Field {
  float *data;
  int a, b;
  void create() { cudaMalloc(&data, CELLS * sizeof(float)); } // WARN
  void wipe() { cudaMemset(data, 0, a * b * sizeof(float)); } // WARN
};

void table_of_buffers(int a, int b) {
  float **table = (float **)malloc(CELLS * sizeof(float *)); // WARN
  cudaMemset(table[0], 0, a * b); // WARN
  // FIXED: cudaMemset(table[0], 0, static_cast<size_t>(a) * b);
}

void driver(int a, int b) {
  CUdeviceptr d;
  cuMemAlloc(&d, CELLS * 4); // WARN
  cuMemsetD32(d, 0, a * b); // WARN
}

void limited_alike(float **p, int a, int b, int c) {
  int n = a * b; // WARN
  printf("%d", n);
  cudaMalloc(p, n * c * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, sizeof(float) * n * c);
  cudaMemset(*p, 0, n * c * sizeof(float)); // WARN
  // FIXED: cudaMemset(*p, 0, sizeof(float) * n * c);
}
