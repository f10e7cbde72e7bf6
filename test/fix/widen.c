// RUN: %check %s --exact-fixes -- -std=c99
#include <gpu.h>

struct shape { int w, h; };
void casts(void **p, struct shape *s, int a) {
  int count, other;
  cudaMalloc(p, s->w * s->h * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, sizeof(float) * s->w * s->h);
  cudaMalloc(p, (s->w * s->h + 1) * 4); // WARN
  // FIXED: cudaMalloc(p, ((size_t)s->w * s->h + 1) * 4);
  cudaMalloc(p, a + 1 << 20); // WARN
  // FIXED: cudaMalloc(p, (size_t)(a + 1) << 20);
}

void retyped(void **p, int a) {
  int count, other;
  // FIXED: size_t count; int other;
  count = a * a; // WARN
  // FIXED: count = (size_t)a * a;
  cudaMalloc(p, count);
}
