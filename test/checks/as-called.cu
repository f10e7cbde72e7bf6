// RUN: %check %s
// A file with main() is taken to hold all the calls of its functions.
#include <gpu.h>

int edge = 1024;
void small(void **p, int a, int b, int c) { cudaMalloc(p, a * b * c); }
void unknown(void **p, int a, int b, int c) {
  cudaMalloc(p, a * b * c); // WARN: (medium risk)
}
void never_called(void **p, int a) { cudaMalloc(p, a * a); } // WARN: (low risk)
int main(int argc, char **) {
  void *p;
  small(&p, 8, edge, 768);
  unknown(&p, 8, argc, 768);
}
