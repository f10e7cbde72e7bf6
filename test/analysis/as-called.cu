// RUN: %check %s
// In a file with main(), a product that every visible call keeps small is low risk.
#include <gpu.h>

void small(void **p, int a, int b, int c) {
  cudaMalloc(p, a * b * c); // WARN: though not with the values in this file{{.*}}(low risk)
}
void unknown(void **p, int a, int b, int c) {
  cudaMalloc(p, a * b * c); // WARN: (high risk)
}
int main(int argc, char **) {
  void *p;
  small(&p, 8, 1024, 768);
  unknown(&p, 8, argc, 768);
}
