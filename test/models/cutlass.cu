// RUN: %marked %s
#include <cute/tensor.hpp>
#include <cutlass/array.h>
#include <cutlass/fast_math.h>
#include <cutlass/gemm_coord.h>
#include <cutlass/numeric_types.h>

using namespace cute;
static_assert(sizeof(cutlass::Array<cutlass::half_t, 8>) == 16 && sizeof(cutlass::Array<cutlass::int4b_t, 8>) == 4);
static_assert(decltype(Int<4>{} * _8{})::value == 32 && cute::ceil_div(100, 32) == 4);
static_assert(is_same_v<decltype(make_stride(int64_t(), _1{})), Stride<int64_t, _1>>);

CUTLASS_DEVICE void clear(cutlass::half_t *data, int heads, int rows, int columns) {
  auto shape = make_shape(rows, Int<64>{});
  Tensor tile = make_tensor(make_gmem_ptr(data + blockIdx.x * heads * rows * columns), shape, make_stride(columns, _1{})); // BUG
  Tensor row = tile(0, _);
  CUTLASS_PRAGMA_UNROLL
  for (int i = 0; i < get<1>(shape); ++i) row(i) = cutlass::half_t(0.0f);
}

void layouts(int a, int b, int c) {
  make_stride(a * b * c, c, _1{}); // BUG: 'make_stride'
  make_stride(int64_t(a) * b * c, c, _1{});
  make_layout(make_shape(2, make_shape(a * b * c, 4))); // BUG
  make_coord(a * b * c, _); // BUG
  auto [rows, columns] = make_shape(a, b);
  cutlass::gemm::GemmCoord(a * b * c, rows, columns); // BUG
}

void bytes(size_t count, void **to) {
  cudaMalloc(to, cutlass::round_up(count * 4, 256)); // BUG
}
