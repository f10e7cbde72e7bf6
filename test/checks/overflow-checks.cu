// RUN: %check %s
// A test by division, which must step round a zero divisor, limits a product.
#include <gpu.h>
#include <limits.h>

void unless_zero(void **p, int a, int b) {
  if (b != 0 && a > INT_MAX / b)
    return;
  cudaMalloc(p, a * b * sizeof(float));
  cudaMalloc(p, a * b * 2); // WARN
}
void unless_false(void **p, unsigned a, unsigned b) {
  if (!b || a <= UINT_MAX / b)
    cudaMalloc(p, a * b);
}
void unless_either_zero(void **p, int a, int b) {
  if (a > 0 && b >= 1 && a > INT_MAX / b)
    return;
  cudaMalloc(p, a * b);
}
void step_by_step(void **p, int a, int b, int c, int d) {
  if ((b && a > INT_MAX / b) || (c && a * b > INT_MAX / c) || (d && a * b * c > INT_MAX / d))
    return;
  cudaMalloc(p, a * b * c * d);
}

void other_is_zero(void **p, int a, int b, int c) {
  if (c != 0 && a > INT_MAX / b)
    return;
  cudaMalloc(p, a * b); // WARN
}
void one_of_two_is_zero(void **p, int a, int b, int c) {
  if (b && c && a > INT_MAX / b)
    return;
  cudaMalloc(p, a * b); // WARN
}
void skips_more_than_zero(void **p, int a, int b) {
  if (b > 2 && a > INT_MAX / b)
    return;
  cudaMalloc(p, a * b); // WARN
}
void changed_after(void **p, int a, int b, int c) {
  if (b == 0)
    b = c;
  else if (a > INT_MAX / b)
    return;
  cudaMalloc(p, a * b); // WARN
}
void first_step_unchecked(void **p, int a, int b, int c) {
  if (c && a * b > INT_MAX / c)
    return;
  cudaMalloc(p, a * b * c); // WARN
}
void first_limit_too_high(void **p, int a, int b, int c) {
  if ((size_t)a * b > 1ull << 40 || a * b > INT_MAX / c)
    return;
  cudaMalloc(p, a * b * c); // WARN
}
void either_limit(void **p, int a, int b) {
  if (a <= INT_MAX / b || (long long)a * b <= 1ll << 40)
    cudaMalloc(p, a * b); // WARN
}

struct Shape { int w, h; Shape *next; };
extern "C" int scanf(const char *, ...);
void same_object(void **p, Shape s, const Shape *t) {
  int w = s.w;
  if ((s.h && s.w > INT_MAX / s.h) || (size_t)t->w * t->h > INT_MAX)
    return;
  cudaMalloc(p, w * s.h);
  for (int i = 0; i < 2; ++i)
    cudaMalloc(p, t->h * t->w);
}
void other_object(void **p, Shape s, Shape other, const Shape *t, const int *dims) {
  if ((size_t)s.w * s.h > INT_MAX || (size_t)t->w * t->h > INT_MAX || dims[0] > INT_MAX / dims[1])
    return;
  cudaMalloc(p, other.w * other.h); // WARN
  cudaMalloc(p, dims[0] * dims[1]);
  cudaMalloc(p, dims[2] * dims[3]); // WARN
  t = t->next;
  cudaMalloc(p, t->w * t->h); // WARN
}
void read_again(void **p, int a) {
  int b;
  scanf("%d", &b);
  if (a > INT_MAX / b)
    return;
  cudaMalloc(p, a * b);
  scanf("%d", &b);
  cudaMalloc(p, a * b); // WARN
}
void read_in_a_loop(void **p, int a) {
  int b;
  scanf("%d", &b);
  if (a > INT_MAX / b)
    return;
  do
    cudaMalloc(p, a * b); // WARN
  while (scanf("%d", &b) > 0);
}
void read_if_zero(void **p, int a) {
  int b;
  scanf("%d", &b);
  if (b == 0)
    scanf("%d", &b);
  else if (a > INT_MAX / b)
    return;
  cudaMalloc(p, a * b); // WARN
}

void with_constants(void **p, int a, int b, int c, int d) {
  if (a > INT_MAX / 4 / b)
    return;
  cudaMalloc(p, a * b * 4);
  cudaMalloc(p, 4 * b * a);
  cudaMalloc(p, a * b * 5); // WARN
  if (4 > INT_MAX / c || (d && 4 * c > INT_MAX / d))
    return;
  cudaMalloc(p, 4 * c * d);
}
void with_a_fraction(void **p, int a, int b) {
  if (0.25 * a * b <= INT_MAX)
    cudaMalloc(p, a * b); // WARN
}
void divisor_wraps(void **p, unsigned a, unsigned b, unsigned c) {
  if (a <= UINT_MAX / (b * c))
    cudaMalloc(p, a * b * c); // WARN
}
void reordered(void **p, int a, int b, int c) {
  if ((size_t)a * b * c <= INT_MAX)
    cudaMalloc(p, c * b * a);
}
