// RUN: not alloclint --no-cache --cuda-path=none %s | FileCheck %s --implicit-check-not=warning:
// RUN: %if cuda %{ not alloclint --no-cache --cuda-path=%cuda %s | FileCheck %s --implicit-check-not=warning: %}
// A size is followed through Thrust's fancy iterators and reductions.
#include <thrust/device_vector.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/scan.h>
#include <thrust/transform_reduce.h>

struct Span { int items, width; };
struct Bytes {
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 's.items * s.width'
  __host__ __device__ size_t operator()(const Span &s) const { return s.items * s.width; }
};

void transformed(void **p, thrust::device_vector<Span> &spans) {
  auto bytes = thrust::make_transform_iterator(spans.begin(), Bytes());
  cudaMalloc(p, thrust::reduce(bytes, bytes + spans.size()));
}

void counted(void **p, int n, int width) {
  auto first = thrust::make_counting_iterator(0);
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 'i * width'
  auto row = [=] __host__ __device__(int i) -> size_t { return i * width; };
  cudaMalloc(p, thrust::transform_reduce(first, first + n, row, size_t(0), thrust::plus<size_t>()));
}

void constant(void **p, int w, int h) {
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 'w * h'
  auto each = thrust::make_constant_iterator(size_t(w * h));
  cudaMalloc(p, thrust::reduce(each, each + 4));
}

void permuted(void **p, thrust::device_vector<int> &order, int w, int d) {
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 'w * d'
  thrust::device_vector<size_t> sizes(8, w * d);
  auto picked = thrust::make_permutation_iterator(sizes.begin(), order.begin());
  cudaMalloc(p, thrust::reduce(picked, picked + 4));
}

void scanned(void **p, int h, int d) {
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 'h * d'
  thrust::device_vector<size_t> sizes(8, h * d), ends(8);
  thrust::inclusive_scan(sizes.begin(), sizes.end(), ends.begin());
  cudaMalloc(p, ends.back());
}

void unrelated(void **p, thrust::device_vector<size_t> &sizes, int a, int b) {
  auto each = thrust::make_constant_iterator(size_t(a * b));
  cudaMalloc(p, thrust::reduce(sizes.begin(), sizes.end()));
}
