// RAFT's arrays and copies.
#pragma once
#include <rmm/device_buffer.hpp>
#include <stdint.h>

#define RAFT_CUDA_TRY(...) (void)(__VA_ARGS__)
#define RAFT_EXPECTS(condition, ...) do { if (!(condition)) __builtin_abort(); } while (0)
#define RAFT_FAIL(...) __builtin_abort()
#define RAFT_KERNEL static __global__ void

namespace raft {
struct resources { rmm::cuda_stream_view get_stream() const; void sync_stream(rmm::cuda_stream_view = {}) const; };
using device_resources = resources;
using handle_t = resources;
namespace resource {
rmm::cuda_stream_view get_cuda_stream(const resources &);
void sync_stream(const resources &, rmm::cuda_stream_view = {});
} // namespace resource

struct row_major {}; struct col_major {};
using layout_c_contiguous = row_major;
template <class Index> struct extents { using index_type = Index; };
template <class Index, class... T> extents<Index> make_extents(T... sides);
template <class T, class Index = uint32_t, class Layout = row_major> struct mdspan {
  using index_type = Index;
  template <class U, class L> mdspan(const mdspan<U, Index, L> &);
  __host__ __device__ T *data_handle() const;
  __host__ __device__ Index extent(size_t dim) const;
  __host__ __device__ size_t size() const;
  template <class... I> __host__ __device__ T &operator()(I...) const;
};
template <class T, class Index = uint32_t, class Layout = row_major> struct mdarray : mdspan<T, Index, Layout> {
  mdspan<T, Index, Layout> view() const;
};
#define __ALLOCLINT_ARRAY_OF template <class T, class Index = uint32_t, class Layout = row_major>
#define __ALLOCLINT_ARRAYS(space) \
  __ALLOCLINT_ARRAY_OF using space##_vector = mdarray<T, Index, Layout>; \
  __ALLOCLINT_ARRAY_OF using space##_matrix = mdarray<T, Index, Layout>; \
  __ALLOCLINT_ARRAY_OF using space##_vector_view = mdspan<T, Index, Layout>; \
  __ALLOCLINT_ARRAY_OF using space##_matrix_view = mdspan<T, Index, Layout>; \
  __ALLOCLINT_ARRAY_OF mdarray<T, Index, Layout> make_##space##_vector(const resources &, Index n); \
  __ALLOCLINT_ARRAY_OF mdarray<T, Index, Layout> make_##space##_matrix(const resources &, Index n_rows, Index n_cols); \
  __ALLOCLINT_ARRAY_OF mdarray<T, Index, Layout> make_##space##_mdarray(const resources &, extents<Index>); \
  __ALLOCLINT_ARRAY_OF mdspan<T, Index, Layout> make_##space##_vector_view(T *, Index n); \
  __ALLOCLINT_ARRAY_OF mdspan<T, Index, Layout> make_##space##_matrix_view(T *, Index n_rows, Index n_cols);
__ALLOCLINT_ARRAYS(device) __ALLOCLINT_ARRAYS(host) __ALLOCLINT_ARRAYS(managed) __ALLOCLINT_ARRAYS(pinned)
__ALLOCLINT_ARRAY_OF mdarray<T, Index, Layout> make_host_vector(Index n);
__ALLOCLINT_ARRAY_OF mdarray<T, Index, Layout> make_host_matrix(Index n_rows, Index n_cols);

template <class T> void copy(T *dst, const T *src, size_t len, rmm::cuda_stream_view stream);
template <class T> void update_device(T *dst, const T *src, size_t len, rmm::cuda_stream_view stream);
template <class T> void update_host(T *dst, const T *src, size_t len, rmm::cuda_stream_view stream);
template <class T> __host__ __device__ T ceildiv(T a, T b);
} // namespace raft
