// RUN: %check %s --exact-fixes
#include <algorithm>
#include <functional>
#include <gpu.h>
#include <numeric>

void shapes(void **p, cudaPitchedPtr *v, int a, int b, unsigned u, const int *dims) {
  cudaMalloc(p, 3 * a); // WARN
  // FIXED: cudaMalloc(p, 3 * static_cast<size_t>(a));
  cudaMalloc(p, (a + b) << 20); // WARN
  // FIXED: cudaMalloc(p, static_cast<size_t>(a + b) << 20);
  cudaMalloc(p, (a - b) * a / 2); // WARN
  // FIXED: cudaMalloc(p, static_cast<long long>(a - b) * a / 2);
  cudaMalloc(p, u * u / 2); // WARN
  // FIXED: cudaMalloc(p, static_cast<size_t>(u) * u / 2);
  cudaMalloc(p, (u * u + 255) & ~255u); // WARN
  // FIXED: cudaMalloc(p, (static_cast<size_t>(u) * u + 255) & ~static_cast<size_t>(255u));
  cudaMalloc(p, (u * u + 255) & 0xffffff00u); // WARN
  // NOTE(0): no fix: the 32-bit mask
  unsigned mask = ~(u - 1);
  cudaMalloc(p, (u * u + u - 1) & mask); // WARN
  // NOTE(0): no fix: the 32-bit mask
  cudaMalloc(p, a * b > 64 ? a * b : 64); // WARN
  // FIXED: cudaMalloc(p, static_cast<long long>(a) * b > 64 ? static_cast<long long>(a) * b : 64);
  cudaMalloc(p, std::max(a * b, 1)); // WARN
  // FIXED: cudaMalloc(p, std::max<long long>(static_cast<long long>(a) * b, 1));
  cudaMalloc(p, std::min<int>(a * b, b)); // WARN
  // FIXED: cudaMalloc(p, std::min<long long>(static_cast<long long>(a) * b, b));
  cudaMalloc(p, max(a * b, 1)); // WARN
  // FIXED: cudaMalloc(p, max(static_cast<long long>(a) * b, static_cast<long long>(1)));
  cudaMalloc(p, (int)(a * sizeof(float))); // WARN
  // FIXED: cudaMalloc(p, (size_t)(a * sizeof(float)));
  cudaMalloc(p, int(a * b)); // WARN
  // FIXED: cudaMalloc(p, static_cast<size_t>(static_cast<size_t>(a) * b));
  cudaMalloc3D(v, {(u * u - u) / 2, 1, 1}); // WARN
  // NOTE(0): unsafe fix: an unsigned operand here may be below zero
  cudaMalloc3D(v, {(u * u + u) / 2, 1, 1}); // WARN
  // FIXED: cudaMalloc3D(v, {(static_cast<size_t>(u) * u + u) / 2, 1, 1});
  long signed_result = u * u; // WARN
  // FIXED: long signed_result = static_cast<long long>(u) * u;
  cudaMalloc(p, signed_result);
  cudaMalloc(p, std::accumulate(dims, dims + 3, 1, std::multiplies<int>())); // WARN
  // FIXED: cudaMalloc(p, std::accumulate(dims, dims + 3, static_cast<size_t>(1), std::multiplies<size_t>()));
}

template <class T> void any_type(void **p, T a, T b) {
  cudaMalloc(p, a * b * sizeof(float)); // WARN
  // FIXED: cudaMalloc(p, 1LL * a * b * sizeof(float));
}
template void any_type(void **, int, int);
template void any_type(void **, double, double);

template <class T> struct Image {
  int w, h;
  void create(T **p) { cudaMalloc(p, w * h * sizeof(T)); } // WARN
  // FIXED: void create(T **p) { cudaMalloc(p, sizeof(T) * w * h); }
};
template struct Image<float>;

template <class... T> size_t product(T... n) { return (n * ...); } // WARN
// FIXED: template <class... T> size_t product(T... n) { return ((1LL * n) * ...); }
void folded(void **p, int a) { cudaMalloc(p, product(a, a, a)); }

template <class T> T deduced(T n) { return n + 1; }
void instantiation(void **p, int a, int b) {
  cudaMalloc(p, deduced(a * b)); // WARN
  // NOTE(0): would change which 'deduced' is instantiated
}
