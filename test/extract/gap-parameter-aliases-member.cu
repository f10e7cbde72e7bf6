// RUN: %check %s
// XFAIL: *
// A pointer parameter is taken not to point to a member that the same function names.
struct Shape { int rows; };

static void resize(void **p, Shape *shape, const int *rows, int big) {
  if (*rows > 100) return;
  shape->rows = big;
  cudaMalloc(p, *rows * *rows); // WARN
}

void caller(void **p, Shape *shape, int big) { resize(p, shape, &shape->rows, big); }
