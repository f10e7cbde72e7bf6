// RUN: %check %s
// A product that provably fits is silent; a bound that may not hold is no bound.
#include <assert.h>
#include <gpu.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))
void read(int *), keep(int *), by_reference(int &), unknown();
int input();

void types_and_masks(void **p, uint8_t a, uint16_t w, int n, unsigned u, bool flag) {
  cudaMalloc(p, a * a * a * 4);
  cudaMalloc(p, w * a * 4);
  cudaMalloc(p, w * w); // WARN
  cudaMalloc(p, (n & 1023) * (n % 64) * 8);
  cudaMalloc(p, (n * n) & 0xff);
  cudaMalloc(p, (u >> 20) * 1000);
  cudaMalloc(p, (int)(drand48() * 1000) * (rand() % 1000));
  cudaMalloc(p, n * flag + n * 1 + n * 0);
  cudaMalloc(p, min(n, 1024) * MIN(n - 4, 1024) * 8);
  cudaMalloc(p, max(n, 1024) * 8); // WARN
  cudaMalloc(p, (flag ? 4 : 8) * 1000);
  cudaMalloc(p, (flag ? 4 : n) * 1000); // WARN
}

static int divide_up(int a, int b) { return a % b ? a / b + 1 : a / b; }
template <class T> T ceil_div(T a, T b) { return (a + b - 1) / b; }
void round_ups(void **p, int n, int block, int other) {
  cudaMalloc(p, (n + 1 + other) * sizeof(float));
  cudaMalloc(p, (n + 31) / 32 * 32);
  cudaMalloc(p, (n / 32 + 1) * 32);
  cudaMalloc(p, ((n + 255) >> 8) << 8);
  cudaMalloc(p, (n + block - 1) / block * block);
  cudaMalloc(p, block * divide_up(n, block));
  cudaMalloc(p, ceil_div(n, block) * block);
  cudaMalloc(p, (int)ceil(n / (double)block) * block);
  int blocks = (n - 1) / block + 1;
  cudaMalloc(p, blocks * block);
  cudaMalloc(p, blocks * other); // WARN
  cudaMalloc(p, (n + 31) / 32 * 64); // WARN
  cudaMalloc(p, (n + block - 1) / block * block * 4); // WARN
  int padded = n + sizeof(double);
  cudaMalloc(p, padded);
}

static void usage() { puts("usage"); exit(1); }
void guards(void **p, int a, int b, int c, int d, int e, int f) {
  if (a < 1000)
    cudaMalloc(p, a * a);
  else
    cudaMalloc(p, a * a); // WARN
  cudaMalloc(p, a * a); // WARN
  cudaMalloc(p, a <= 100 && b <= 100 ? a * b : 1);
  if (a < 100 || b < 100)
    cudaMalloc(p, a * b); // WARN
  if (!(a < 100) || 100 < b)
    usage();
  cudaMalloc(p, a * b);
  assert(c <= 4096);
  cudaMalloc(p, c * c);
  if (d > 4096)
    d = 4096;
  cudaMalloc(p, d * d);
  d = input();
  cudaMalloc(p, d * d); // WARN
  if (e > 4096)
    puts("too large");
  cudaMalloc(p, e * e); // WARN
  switch (f) {
  case 16:
  case 32:
    cudaMalloc(p, f * f);
    break;
  default:
    cudaMalloc(p, f * f); // WARN
  }
}

static void require(bool ok) { if (!ok) abort(); }
enum Width { Single = 4, Double = 8 };
struct Packed { unsigned w : 10, h : 10; };
void other_bounds(void **p, int a, int b, int c, int d, int e, Width width, Packed packed) {
  cudaMalloc(p, width * 1024 + packed.w * packed.h);
  for (int i = 0; i != 8; ++i)
    cudaMalloc(p, i * 1024 * 1024);
  require(a <= 1024);
  bool fits = b <= 1024, stale = e <= 1024;
  e = input();
  if (!fits || !stale || max(c, d) > 1024)
    return;
  cudaMalloc(p, a * b + c * d);
  cudaMalloc(p, e * e); // WARN
}

void overflow_checks(void **p, int a, int b, int c, int d, int e, int f, size_t wide) {
  if ((size_t)a * b > INT_MAX || c > INT_MAX / d || wide > INT_MAX)
    return;
  cudaMalloc(p, a * b * sizeof(float));
  cudaMalloc(p, d * c * sizeof(float));
  cudaMalloc(p, a * b * 4); // WARN
  int narrow = wide;
  cudaMalloc(p, narrow);
  if (e * f > 1000)
    return;
  cudaMalloc(p, e * f); // WARN
}

void loops(void **p, int n) {
  for (int i = 0; i < 100; ++i)
    cudaMalloc(p, i * 1024 * 1024);
  for (int i = 100; i > 0; i -= 2)
    cudaMalloc(p, i * i);
  for (int size = 1; size <= 4096; size *= 2)
    cudaMalloc(p, size * size);
  for (int shift = 0; shift < 20; ++shift)
    cudaMalloc(p, 4 << shift);
  for (int i = 0; i < n; ++i)
    cudaMalloc(p, i * 1024); // WARN
  int doubled = 1, counted = 0, summed = 0, unbounded = 0;
  for (int i = 0; i < 4; ++i) {
    doubled *= 2;
    summed += 100000;
    for (int j = 0; j <= 8; ++j)
      if (input())
        counted++;
    for (int j = 0; j < n; ++j)
      unbounded++;
  }
  cudaMalloc(p, doubled * counted * 1024);
  cudaMalloc(p, summed * 5000);
  cudaMalloc(p, summed * 6000); // WARN
  cudaMalloc(p, unbounded * 2); // WARN
  int grows = 16;
  while (input()) {
    cudaMalloc(p, grows * grows); // WARN
    grows += 16;
  }
  const int sizes[] = {64, 128, 256};
  for (int s : sizes)
    cudaMalloc(p, s * sizes[n]);
  int late = 8;
again:
  cudaMalloc(p, late * late); // WARN
  late = input();
  if (late)
    goto again;
}

void escapes(void **p) {
  int a = 16, b = 16, c = 16, d = 16, e = 16, f = 16, g;
  volatile int v = 16;
  cudaMalloc(p, a * a);
  read(&a);
  cudaMalloc(p, a * a); // WARN
  by_reference(b);
  cudaMalloc(p, b * b); // WARN
  keep(&c);
  c = 8;
  unknown();
  cudaMalloc(p, c * c); // WARN
  int &alias = d, *pointer = &e;
  alias = input();
  *pointer = input();
  cudaMalloc(p, d * d); // WARN
  cudaMalloc(p, e * e); // WARN
  auto change = [&] { f = input(); };
  change();
  cudaMalloc(p, f * f); // WARN
  cudaMalloc(p, v * v); // WARN
  scanf("%d", &g);
  if (g > 100)
    return;
  unknown();
  cudaMalloc(p, g * g);
}

static int never_changes = 640;
static int changes = 640;
int exported = 640;
const int constant = 640;
static int counter;
void set() { changes = input(); ++counter; }
void globals(void **p) {
  cudaMalloc(p, never_changes * constant);
  cudaMalloc(p, changes * constant); // WARN
  cudaMalloc(p, counter * constant); // WARN
  cudaMalloc(p, exported * constant); // WARN
}

struct Shape { int w, h; };
struct Defaults { int w = 640, h = 480; };
class Tile {
  int edge = 32;
public:
  void grow() { edge = 64; }
  void make(void **p) { cudaMalloc(p, edge * edge); }
};
void members(void **p, Shape *given, const cudaDeviceProp &card) {
  Shape s = {640, 480};
  Defaults d;
  dim3 block(16, 16);
  cudaMalloc(p, s.w * s.h + d.w * d.h + block.x * block.y);
  cudaMalloc(p, card.multiProcessorCount * 2048);
  if (given->w > 100 || given->h > 100)
    return;
  cudaMalloc(p, given->w * given->h);
  unknown();
  cudaMalloc(p, given->w * given->h); // WARN
  s.w = input();
  cudaMalloc(p, s.w * s.h); // WARN
}

static int limit(int n, int most) { return n < most ? n : most; }
static void small_callers_only(void **p, int n) { cudaMalloc(p, n * n); }
void anyone_may_call(void **p, int n) { cudaMalloc(p, n * n); } // WARN
void calls(void **p, int n) {
  small_callers_only(p, 10);
  small_callers_only(p, 20);
  anyone_may_call(p, 10);
  cudaMalloc(p, limit(n, 100) * 1024);
  cudaMalloc(p, limit(n, n) * 1024); // WARN
}

static int next_power_of_two(int n) {
  int power = 1;
  while (power < n)
    power += power;
  return power;
}
static void pick(bool large, int *edge) { *edge = large ? 32 : 16; }
static void ask(int &edge) { edge = input(); }
static void pass_on(int *edge) { *edge = 16; read(edge); }
void helpers(void **p, int n, const uint8_t *header) {
  cudaMalloc(p, next_power_of_two(2000) * next_power_of_two(2000));
  cudaMalloc(p, next_power_of_two(n) * 64); // WARN
  int picked = 0, asked = 0, passed = 0;
  pick(n, &picked);
  ask(asked);
  pass_on(&passed);
  cudaMalloc(p, picked * picked);
  cudaMalloc(p, asked * asked); // WARN
  cudaMalloc(p, passed * passed); // WARN
  cudaMalloc(p, header[0] | header[1] << 8 | header[2] << 16 | header[3] << 24);
  cudaMalloc(p, header[0] + (header[1] << 24));
}

void skipped_code(void **p) {
  int n = 256, untouched = 256;
#ifdef LARGE
  n = 100000;
#endif
  cudaMalloc(p, n * n); // WARN
  cudaMalloc(p, untouched * untouched);
}

void only_picks(void **p, size_t *table, int a, int b) {
  cudaMalloc(p, table[a * b]);
  cudaMalloc(p, a * b > 10 ? 64 : 128);
  cudaMalloc(p + a * b, 64);
}

void levels(void **p, int depth) {
  int nodes = 0, more = 0;
  for (int i = 0, width = 1; i < 8; ++i, width *= 4)
    nodes += width;
  cudaMalloc(p, nodes * 64);
  for (int i = 0, width = 1; i < 8; width *= 4, i += 1)
    cudaMalloc(p, width);
  for (int i = 0, width = 1; i < 8; ++i, i -= depth, width *= 4) // WARN
    more += width;
  cudaMalloc(p, more);
}

inline int cores_of(int version) {
  struct Entry { int version, cores; };
  Entry table[] = {{0x70, 64}, {0x90, 128}, {-1, -1}};
  int index = 0;
  while (table[index].version != version)
    ++index;
  return table[index].cores;
}
void from_a_table(void **p, int version) { cudaMalloc(p, cores_of(version) * 4096); }

struct Patch { int w, h; };
void across_rounds(void **p, const Patch *tile, const int *edges, int *other, float *out) {
  if (tile->w > 100 || tile->h > 100 || edges[0] > 100)
    return;
  for (int i = 0; i < 4; ++i) {
    cudaMalloc(&p[i], tile->w * tile->h + edges[0] * edges[0]);
    out[i] = 0;
  }
}
void stored_next_round(void **p, const int *edges, int *other, int n) {
  if (edges[0] > 100)
    return;
  for (int i = 0; i < 4; ++i) {
    cudaMalloc(p, edges[0] * edges[0]); // WARN
    other[i] = n;
  }
}
void aliased_next_round(void **p, int n) {
  int edge = 1, *alias = &edge;
  if (*alias > 100)
    return;
  for (int i = 0; i < 4; ++i) {
    cudaMalloc(p, *alias * *alias); // WARN
    edge = n;
  }
}

void in_parts(void **p, int n, size_t wide, int parts, int other) {
  int share = (n + parts - 1) / parts, blocks = n / 256;
  for (int i = 0; i < parts; ++i)
    cudaMalloc(p, n - i * share);
  for (int i = 0; i < blocks; ++i) {
    cudaMalloc(p, n - i * 256);
    cudaMalloc(p, i * 512); // WARN
  }
  for (int i = 0; i < other; ++i)
    cudaMalloc(p, n - i * share); // WARN
  for (int i = 0; i < wide / 256; ++i)
    cudaMalloc(p, wide - i * 256); // WARN
}

#define TRACING 0
template <bool On> void optional(void **p, int n) {
  if (On)
    cudaMalloc(p, n * n); // WARN
}
void switched_off(void **p, int n) {
  optional<false>(p, n);
  if (0)
    cudaMalloc(p, n * n);
  else
    cudaMalloc(p, n * n); // WARN
  if (TRACING)
    cudaMalloc(p, n * n); // WARN
  if (n > 1)
    goto inside;
  if (false) {
  inside:
    cudaMalloc(p, n * n); // WARN
  }
}
