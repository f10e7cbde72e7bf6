// RUN: %check %s
// XFAIL: *
// A guard on a sum bounds one term if the other is not negative. A function's result is taken to be
// a dimension, even where it is a difference.
static int distance(int from, int to) { return from - to; }

void guarded(void **p, int n, int from, int to) {
  if (n + distance(from, to) > 1024) return;
  cudaMalloc(p, n * n); // WARN
}
