// RUN: %check %s --exact-fixes
// A fix must suit the branches that this configuration skips.
#include <gpu.h>

#ifdef OTHER
typedef double scale_t;
#else
typedef int scale_t;
#endif
void varying_factor(void **p, scale_t scale, scale_t other, int n) {
  cudaMalloc(p, scale * n); // WARN
  // FIXED: cudaMalloc(p, scale * static_cast<size_t>(n));
  cudaMalloc(p, scale * other); // WARN
  // FIXED: cudaMalloc(p, 1LL * scale * other);
  scale_t count = n * n; // WARN
  // NOTE(0): 'scale_t', differs between configurations
  cudaMalloc(p, count);
}

void broadcast(int *);
#define SHARE_COUNT() broadcast(&n)
void macro_in_skipped_branch(void **p, int w, int h) {
  int n = w * h; // WARN
  // NOTE(+4): the macro 'SHARE_COUNT' (other-configurations.cpp:21) uses 'n' under '#ifdef OTHER'
  cudaMalloc(p, n);
#ifdef OTHER
  SHARE_COUNT();
#endif
}

template <class T> struct Grid { size_t bytes() const; };
template <class T> void cast_in_a_template(void **p, Grid<T> grid) {
  int bytes = int(grid.bytes()); // WARN
  // FIXED: size_t bytes = static_cast<size_t>(grid.bytes());
  cudaMalloc(p, bytes);
}

void never_compiled(void **p, int w, int h) {
  int n = w * h; // WARN
  // FIXED: size_t n = static_cast<size_t>(w) * h;
  cudaMalloc(p, n);
#if 0
  broadcast(&n);
#endif
}
