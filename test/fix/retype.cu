// RUN: %check %s --exact-fixes
#include <gpu.h>
#include <iostream>
__global__ void wide_kernel(float *, size_t);

void chain(float **p, int a, int b) {
  const int count = a * b; // WARN: declare 'count' as 'size_t'
  // FIXED: const size_t count = static_cast<size_t>(a) * b;
  auto copy = count;
  // FIXED: size_t copy = count;
  unsigned const int bytes = copy * 4; // WARN
  // NOTE(-4): the fix for the warning here repairs this too
  // FIXED: const size_t bytes = copy * 4;
  cudaMalloc(p, bytes);
  wide_kernel<<<1024, 256>>>(*p, count);
}

void compared(void **p, int a, int b) {
  int count = a * b; // WARN
  // FIXED: long long count = static_cast<long long>(a) * b;
  if (count > 0)
    cudaMalloc(p, count);
  std::cout << count;
  int blocks = (count + 255) / 256;
  wide_kernel<<<blocks, 256>>>((float *)*p, count);
  wide_kernel<<<(count + 255) / 256, 256>>>((float *)*p, count);
}

void shared_declaration(void **p, int a, int b) {
  int before = 1, *pointer = 0,count = a * b, after = 2; // WARN
  // FIXED: int before = 1, *pointer = 0; size_t count = static_cast<size_t>(a) * b; int after = 2;
  cudaMalloc(p, count);
}

void direct_initialiser(void **p, float *cursor, int a, int b) {
  int count(a * b), other = 0; // WARN
  // FIXED: long long count(static_cast<long long>(a) * b); int other = 0;
  cudaMalloc(p, count);
  cursor += count;
}

void accumulated(void **p, const int *dims) {
  int total = 1;
  // FIXED: size_t total = 1;
  for (int i = 0; i < 3; ++i)
    total *= dims[i]; // WARN
  cudaMalloc(p, total);
}

static int area(int a, int b);
// FIXED: static size_t area(int a, int b);
static int area(int a, int b) { return a * b; } // WARN: return 'size_t'
// FIXED: static size_t area(int a, int b) { return static_cast<size_t>(a) * b; }
static void take(void **p, int bytes) { cudaMalloc(p, bytes); }
// FIXED: static void take(void **p, size_t bytes) { cudaMalloc(p, bytes); }
static int kept;
// FIXED: static size_t kept;
void private_to_the_file(void **p, int a, int b) {
  take(p, area(a, b));
  kept = a * b; // WARN
  // FIXED: kept = static_cast<size_t>(a) * b;
  cudaMalloc(p, kept);
  auto cells = [](int n) { return n * n; }; // WARN
  // FIXED: auto cells = [](int n) { return static_cast<size_t>(n) * n; };
  cudaMalloc(p, cells(a));
}
