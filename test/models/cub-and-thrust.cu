// RUN: env ALLOCLINT_CUDA_PATH=none %marked %s
// RUN: %if cuda %{ %marked %s %}
#include <cub/device/device_run_length_encode.cuh>
#include <cub/device/device_segmented_radix_sort.cuh>
#include <cub/device/device_segmented_sort.cuh>
#include <cub/device/device_select.cuh>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/fill.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

void fixed_types(void *scratch, size_t bytes, int *in, int *out, int *ends, size_t rows, size_t columns) {
  const size_t n = rows * columns;
  cudaMemset(in, 0, n * sizeof(int));
  cub::DoubleBuffer<int> both(in, out);
  cub::DeviceRunLengthEncode::NonTrivialRuns(scratch, bytes, in, out, out, ends, n); // BUG: 'int'
  cub::DeviceSegmentedRadixSort::SortKeys(scratch, bytes, both, n, 4, ends, ends + 1, 0, 32); // BUG: 'int'
  cub::DeviceSegmentedSort::SortKeys(scratch, bytes, in, out, n, 4, ends, ends + 1);
  cub::DeviceSelect::Flagged(scratch, bytes, in, ends, out, ends, n);
}

struct Visit {
  __device__ void operator()(long long) const {}
};

void algorithms(int a, int b, int c) {
  const size_t n = (size_t)a * b * c;
  thrust::device_vector<float> from(n), to(n);
  thrust::copy_n(from.begin(), a * b * c, to.begin()); // BUG: 'copy_n'
  thrust::fill_n(thrust::device, to.begin(), a * b * c, 0.0f); // BUG: 'fill_n'
  thrust::fill_n(to.begin(), n, a * b * c);
  thrust::fill(to.data() + a * b * c, to.data() + n, 0.0f); // BUG: 'to'
  auto at = from.begin();
  at += a * b * c; // BUG: cuda-index-overflow
  at += n;

  auto narrow = thrust::make_counting_iterator(0);
  thrust::for_each(narrow, narrow + n, Visit()); // BUG: 'counting_iterator'
  thrust::for_each_n(narrow, n, Visit()); // BUG: 'for_each_n'
  thrust::make_counting_iterator(a * b * c); // BUG
  thrust::counting_iterator<unsigned> last(n); // BUG
  thrust::counting_iterator<size_t> wide(0);
  thrust::for_each(wide, wide + n, Visit());
}

void lambdas(void *scratch, size_t bytes, int *in, int *out, int n) {
  auto positive = [] __host__ __device__(int x) { return x > 0; };
  auto first = thrust::make_transform_iterator(in, positive);
  thrust::for_each(thrust::device, first, first + n, positive);
  cub::DeviceSelect::If(scratch, bytes, first, out, out, n, positive);
}
