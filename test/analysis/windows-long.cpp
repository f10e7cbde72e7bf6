// RUN: %check %s -- --target=x86_64-pc-windows-msvc -ffreestanding
// Each operation is judged by its width on the target.
#include <gpu.h>
void f(void **p, long a, long long b) {
  cudaMalloc(p, a * a); // WARN: computed in 'long'
  cudaMalloc(p, a * b);
}
