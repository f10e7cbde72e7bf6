// RUN: %check %s
// One warning for a template, however many instantiations it has.
#include <gpu.h>
#include <vector>

template <class T> void never_instantiated(T **p, int a, int b) {
  cudaMalloc(p, a * b * sizeof(T)); // WARN: multiply by 'sizeof(T)' first
  int bytes = a * sizeof(T); // WARN
  cudaMalloc(p, bytes);
  std::vector<T> host(a * b); // WARN: [cuda-host-size-overflow]
  host.resize(a * b); // WARN
}

template <class T> void twice(T **p, int a, int b) {
  cudaMalloc(p, a * b * sizeof(T)); // WARN
}
template void twice(float **, int, int);
template void twice(double **, int, int);

template <int Tile> void constants(void **p, int n) {
  cudaMalloc(p, Tile * Tile);
  cudaMalloc(p, (n + Tile - 1) / Tile * Tile);
  cudaMalloc(p, Tile * n); // WARN
}

template <class Index> void open_type(void **p, Index n) { cudaMalloc(p, n * n); } // WARN: 'Index', which may be 'int', 'unsigned' or narrower{{.*}}(low risk)

template <class T> struct Buffer {
  T *data;
  int rows, columns;
  void resize(size_t count) { cudaMalloc(&data, count * sizeof(T)); }
  void unused() { cudaMalloc(&data, rows * columns * sizeof(T)); } // WARN
};
void unit_of_a_wrapper(Buffer<double> &b, int n) {
  b.resize(n * n); // WARN: reaches 16 GiB
}
template <class T> void dependent_wrapper(Buffer<T> &b, int n) {
  b.resize(n * n); // WARN
}
