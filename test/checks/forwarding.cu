// RUN: %check %s
// Constants keep their value through a helper that times or retries a call.
#include <gpu.h>
#include <utility>

int input();
void keep(void (*)(void **, int, int, int, int));
template <class F, class... Args> void repeat(F work, Args &&...args) {
  for (int round = 0; round < 3; ++round)
    work(std::forward<Args>(args)...);
}
template <class F, class... Args> void timed(F &&work, Args &&...args) {
  repeat(work, std::forward<Args>(args)...);
}

static void small(void **p, int a, int b) { cudaMalloc(p, a * b * 4); }
static void large(void **p, int a, int b, int c) {
  cudaMalloc(p, a * b * c); // WARN
}
static void kept(void **p, int a, int b, int, int) {
  cudaMalloc(p, a * b); // WARN
}
static void keeps(void (*work)(void **, int, int, int, int), void **p) {
  work(p, 1, 1, 1, 1);
  keep(work);
}
static void grows(int &n) { n = input(); }
void fetch(int *);
static void reads_in(int &n) { fetch(&n); }
static void maybe_grows(int &n) {
#ifdef LARGE
  n = input();
#endif
}
static void maybe_calls(void (*work)(int)) {
  work(8);
#ifdef LARGE
  work(input());
#endif
}
void *buffer;
static void square(int n) { cudaMalloc(&buffer, n * n); } // WARN

void drive(void **p) {
  int w = 1024, h = 768, n = 8, m = 8;
  for (int round = 0; round < 3; ++round) {
    small(p, w, h);
    timed(small, p, w, h);
    repeat(&small, p, w, 16);
  }
  cudaMalloc(p, w * h);
  repeat(large, p, w, h, input());
  keeps(kept, p);
  maybe_calls(square);
  repeat(grows, n);
  cudaMalloc(p, n * n); // WARN
  int k = 8;
  reads_in(++k);
  cudaMalloc(p, k * k); // WARN
  maybe_grows(m);
  cudaMalloc(p, m * m); // WARN
}
