// Warp matrix operations.
#pragma once
#include <cuda_bf16.h>

namespace nvcuda {
namespace wmma {
struct row_major; struct col_major; struct matrix_a; struct matrix_b; struct accumulator;
namespace precision { struct tf32; }
enum layout_t { mem_row_major, mem_col_major };

template <class T> struct __element { typedef T type; };
template <> struct __element<precision::tf32> { typedef float type; };
template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment {
  enum { num_elements = 8, num_storage_elements = 8 };
  typename __element<T>::type x[num_elements];
};
__device__ void fill_fragment(...), load_matrix_sync(...), store_matrix_sync(...), mma_sync(...);
__device__ float __float_to_tf32(float);
} // namespace wmma
} // namespace nvcuda
