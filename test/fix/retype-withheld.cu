// RUN: %check %s --exact-fixes
// Nothing here is edited, and a note points at each use that stands in the way.
#include <gpu.h>
#include <stdio.h>
__global__ void narrow_kernel(float *, int);
void narrow(int), by_address(void *);
template <class T> void by_reference(T &);

void uses(float **p, int a, int b) {
  int n = a * b; // WARN: keep it in 64 bits
  // NOTE(+7): format expects 32 bits; --fix --whole-program
  // NOTE(+8): the address of 'n' is taken for 'by_address'
  // NOTE(+9): by reference
  // NOTE(+10): is used by 'sizeof n', which depends on its type

  cudaMalloc(p, n);
  printf("%d", n);
  by_address(&n);
  by_reference(n);
  a = sizeof n;
}

void cut_back_after_wide_arithmetic(float **p, int a, int b) {
  int n = a * b; // WARN
  // NOTE(-19): a parameter of 'narrow_kernel' is too narrow
  cudaMalloc(p, n * sizeof(float));
  narrow_kernel<<<1, 1>>>(*p, n * sizeof(float));
}

void unseen(void **p, int a, int b) {
  int n = a * b, m = a * b; // WARN
  // NOTE(+5): 'n' is used under '#ifdef VERBOSE'
  // WARN
  // NOTE(+7): 'm' is used in a type
#ifdef VERBOSE
  printf("%d", n);
#endif
  decltype(m) same = 0;
  cudaMalloc(p, n + m);
}

struct State { int count; };
int exported;
int exported_result(int a, int b) { return a * b; } // WARN
// NOTE(0): the result of 'exported_result' is too narrow
void exported_parameter(void **p, int bytes) { cudaMalloc(p, bytes); }
static int address_taken(int a) { return a * a; } // WARN
// NOTE(+2): as a function pointer
int (*pointer)(int) = address_taken;

void interfaces(void **p, State &s, int *table, int a, int b) {
  s.count = a * b; // WARN
  exported = a * b; // WARN
  table[0] = a * b; // WARN
  exported_parameter(p, a * b); // WARN
  int passed_on = a * b; // WARN
  narrow(passed_on);
  cudaMalloc(p, s.count + exported + table[0] + passed_on + exported_result(a, b) + address_taken(a));
}
