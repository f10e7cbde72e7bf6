// RUN: %check %s --exact-fixes
#include <gpu.h>
#include <stdio.h>
#define CELLS (a * b)
#define BODY(p) cudaMalloc(p, a * b * sizeof(float))
#define SQUARE(x) ((x) * (x))
#define MAX(x, y) ((x) > (y) ? (x) : (y))
#define ALLOC(p, n) cudaMalloc(p, (n) * sizeof(float))
#define ALLOC_AND_CLEAR(p, n) (cudaMalloc(p, n), cudaMemset(*p, 0, n))
#define ALLOC_AND_LOG(p, n) (cudaMalloc(p, n), printf("%d", n))
#define PITCHED(v) (v * v##_pitch)
#define MEMBER(v) (v * s.v)
#define CHECK(call) if (call) return
struct Shape { int a; };

void f(void **p, int a, int a_pitch, int b, Shape s) {
  cudaMalloc(p, CELLS * sizeof(float)); // WARN
  // NOTE(0): no fix: the arithmetic is in the body of the macro 'CELLS' (macros.cu:4); --fix --whole-program
  BODY(p); // WARN
  CHECK(BODY(p)); // WARN
  cudaMalloc(p, SQUARE(a)); // WARN
  // FIXED: cudaMalloc(p, SQUARE(static_cast<size_t>(a)));
  cudaMalloc(p, MAX(a * b, 1)); // WARN
  // FIXED: cudaMalloc(p, MAX(static_cast<long long>(a) * b, 1));
  CHECK(ALLOC(p, a * b)); // WARN
  // FIXED: CHECK(ALLOC(p, static_cast<size_t>(a) * b));
  ALLOC_AND_LOG(p, a * b); // WARN
  // NOTE(0): no fix: the macro 'ALLOC_AND_LOG' (macros.cu:10) uses 'a' again
  cudaMalloc(p, MEMBER(a)); // WARN
  cudaMalloc(p, PITCHED(a)); // WARN
}

void twice(void **p, int a, int b) {
  ALLOC_AND_CLEAR(p, a * b); // WARN: [cuda-alloc-size-overflow]
  // FIXED: ALLOC_AND_CLEAR(p, static_cast<size_t>(a) * b);
}
