// RUN: %check %s -- --target=x86_64-pc-windows-msvc -ffreestanding -fdelayed-template-parsing
// Each operation is judged by its width on the target.
#include <gpu.h>
template <class T> void unparsed(bool ok, int *out) { *out = ok; }
template <class T> void also_unparsed(int n) { unparsed<T>(n < 4, &n); }
void f(void **p, long a, long long b) {
  cudaMalloc(p, a * a); // WARN: computed in 'long'
  cudaMalloc(p, a * b);
}
