// RUN: %check %s -- -std=c++20
// A guard or a constant proves nothing once something may have changed the variable.
#include <algorithm>
#include <functional>
#include <memory>
#include <tuple>

void constant_reference(void **p, int big) {
  int n = 4;
  const int &seen = n;
  cudaMalloc(p, seen * seen);
  n = big;
  cudaMalloc(p, seen * seen); // WARN
}

struct Watcher { const int &seen; };
void reference_member(void **p, int big) {
  int n = 4;
  Watcher watcher{n};
  n = big;
  cudaMalloc(p, watcher.seen * watcher.seen); // WARN
}

void wrapped_reference(void **p, int big, int n, int m) {
  auto wrapper = std::ref(n);
  auto both = std::tie(m, big);
  if (n > 100 || m > 100) return;
  wrapper.get() = big;
  cudaMalloc(p, n * n); // WARN
  if (m > 100) return;
  both = std::make_tuple(big, 1);
  cudaMalloc(p, m * m); // WARN
}

enum Fixed : int { Small, Large };
enum class Scoped { One = 1, Two };
enum Plain { Gray = 1, Color = 3 };
void enumerations(void **p, int big, Scoped scoped, Plain plain) {
  Fixed side = Fixed(big);
  cudaMalloc(p, side * side); // WARN
  cudaMalloc(p, int(scoped) * int(scoped)); // WARN
  cudaMalloc(p, plain * plain);
  Fixed known = Large;
  cudaMalloc(p, known * known);
}

static int global;
struct Restore { int to; ~Restore() { global = to; } };
struct Owner { std::unique_ptr<Restore> owned; };
struct Harmless { void *data; ~Harmless() { free(data); } };

void destructors(void **p, int big, Restore *heap) {
  { Restore later{big}; if (global > 100) return; cudaMalloc(p, global * global); }
  cudaMalloc(p, global * global); // WARN
  { Owner owner; if (global > 100) return; }
  cudaMalloc(p, global * global); // WARN
  for (;;) { Restore later{big}; if (global <= 100) break; }
  cudaMalloc(p, global * global); // WARN
  if (global > 100) return;
  delete heap;
  cudaMalloc(p, global * global); // WARN
  { Harmless harmless; if (global > 100) return; }
  cudaMalloc(p, global * global);
}

void library_calls_back(void **p, int *first, int *last) {
  if (global > 100) return;
  std::for_each(first, last, [](int) {});
  cudaMalloc(p, global * global);
  std::for_each(first, last, [](int each) { global = each; });
  cudaMalloc(p, global * global); // WARN
}

namespace {
struct Pair { int rows, columns; };
struct Side { int length; };
}
void member_pointer(void **p, int big) {
  Side side = {4};
  int Side::*which = &Side::length;
  side.*which = big;
  cudaMalloc(p, side.length * side.length); // WARN
}
static void reserve(void **p, const Pair &pair) { cudaMalloc(p, pair.rows * pair.columns); } // WARN
void parentheses(void **p, int big) {
  reserve(p, {1, 2});
  reserve(p, Pair(big, big));
}

void sums(void **p, int n, int m, int k, int from, int to, unsigned a, unsigned b) {
  if (n + (from - to) > 1024) return;
  cudaMalloc(p, n * n); // WARN
  int shift = from - to;
  if (m + shift > 1024) return;
  cudaMalloc(p, m * m); // WARN
  if (k + (from - 1) > 1024) return;
  cudaMalloc(p, k * k);
  if (a + b > 1024) return;
  cudaMalloc(p, a * a); // WARN
}

static int grow(int *n, int by) { *n = by; return 100; }
void changed_in_the_guard(void **p, int n, int big) {
  if (n > grow(&n, big)) return;
  cudaMalloc(p, n * n); // WARN
}

static int distance(int from, int to) { return from - to; }
static int padding(int n) { return n - 1; }
void sums_with_calls(void **p, int n, int m, int from, int to) {
  if (n + distance(from, to) > 1024) return;
  cudaMalloc(p, n * n); // WARN
  if (m + padding(from) > 1024) return;
  cudaMalloc(p, m * m);
}

struct Table { int rows, columns, version; };
static void by_pointer(void **p, Table *table, const int *rows, int big) {
  if (*rows > 100) return;
  cudaMalloc(p, *rows * *rows);
  // A caller may pass the address of any member.
  table->version = big;
  cudaMalloc(p, *rows * *rows); // WARN
}
static void by_reference(void **p, Table &table, int &columns, int big) {
  if (columns > 100) return;
  table.columns = big;
  cudaMalloc(p, columns * columns); // WARN
}
void lend_members(void **p, Table *table, int big) {
  by_pointer(p, table, &table->rows, big);
  by_reference(p, *table, table->columns, big);
}
