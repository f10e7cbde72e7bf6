// RUN: %check %s --exact-fixes
// Nothing here is edited, and a note points at each use that stands in the way.
#include <gpu.h>
#include <stdio.h>
__global__ void narrow_kernel(float *, int);
void by_pointer(int *), by_reference(int &), narrow(int);

void uses(float **p, int a, int b) {
  int n = a * b; // WARN: keep it in 64 bits
  // NOTE(+10): format expects 32 bits
  // NOTE(+11): the address of 'n' is taken
  // NOTE(+12): by reference
  // NOTE(+13): cut back to 'int' for kernel 'narrow_kernel'
  // NOTE(+14): limits the 'int' counter 'i'
  // NOTE(+15): depends on its type
  // NOTE(+16): may be meant to be cut short

  cudaMalloc(p, n);
  printf("%d", n);
  by_pointer(&n);
  by_reference(n);
  narrow_kernel<<<1, 1>>>(*p, n);
  for (int i = 0; i < n; ++i) {}
  a = sizeof n;
  unsigned hash = n * 2654435761u;
}

void cut_back_after_wide_arithmetic(float **p, int a, int b) {
  int n = a * b; // WARN
  // NOTE(+3): for kernel 'narrow_kernel'
  cudaMalloc(p, n * sizeof(float));
  narrow_kernel<<<1, 1>>>(*p, n * sizeof(float));
}

void unseen(void **p, int a, int b) {
  int n = a * b, m = a * b; // WARN
  // NOTE(+5): this use of 'n' could not be checked
  // WARN
  // NOTE(+7): this use of 'm' could not be checked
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
// NOTE(+2): needs its type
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
