// Cooperative groups.
#pragma once
#include <vector_types.h>

namespace cooperative_groups {
struct thread_group {
  __device__ void sync() const;
  __device__ unsigned long long size() const, num_threads() const, thread_rank() const;
};
struct grid_group : thread_group {
  __device__ bool is_valid() const;
  __device__ unsigned long long num_blocks() const, block_rank() const;
  __device__ dim3 group_dim() const, dim_blocks() const, block_index() const;
};
struct multi_grid_group : grid_group { __device__ unsigned int num_grids() const, grid_rank() const; };
struct __small_group : thread_group {
  static __device__ unsigned int size(), num_threads(), thread_rank();
};
struct thread_block : __small_group {
  static __device__ dim3 group_index(), thread_index(), group_dim(), dim_threads();
};
struct cluster_group : __small_group {
  static __device__ unsigned int num_blocks(), block_rank();
  static __device__ dim3 dim_blocks(), block_index();
  template <class T> static __device__ T *map_shared_rank(T *address, int rank);
};
struct coalesced_group : __small_group {
  __device__ unsigned int meta_group_rank() const, meta_group_size() const, ballot(int) const, match_any(...) const, match_all(...) const;
  __device__ int any(int) const, all(int) const;
  template <class T> __device__ T shfl(T value, int lane) const;
  template <class T> __device__ T shfl_up(T value, int delta) const;
  template <class T> __device__ T shfl_down(T value, int delta) const;
  template <class T> __device__ T shfl_xor(T value, int mask) const;
};
template <unsigned int Size, class Parent = void> struct thread_block_tile : coalesced_group {
  static __device__ constexpr unsigned int size() { return Size; }
  static __device__ constexpr unsigned int num_threads() { return Size; }
};
template <unsigned int MaxBlockSize = 1024> struct block_tile_memory {};

__device__ thread_block this_thread_block(...);
__device__ grid_group this_grid();
__device__ multi_grid_group this_multi_grid();
__device__ cluster_group this_cluster();
__device__ thread_block_tile<1> this_thread();
__device__ coalesced_group coalesced_threads(), tiled_partition(const thread_group &, unsigned int size),
    binary_partition(const thread_group &, bool), labeled_partition(const thread_group &, ...);
template <unsigned int Size> __device__ thread_block_tile<Size> tiled_partition(const thread_group &);
__device__ void sync(const thread_group &), wait(const thread_group &), memcpy_async(const thread_group &, ...);
template <unsigned int Stage> __device__ void wait_prior(const thread_group &);

#define __ALLOCLINT_GROUP_OPERATION(name) template <class T> struct name { __device__ T operator()(T, T) const; };
__ALLOCLINT_GROUP_OPERATION(plus) __ALLOCLINT_GROUP_OPERATION(less) __ALLOCLINT_GROUP_OPERATION(greater)
__ALLOCLINT_GROUP_OPERATION(bit_and) __ALLOCLINT_GROUP_OPERATION(bit_or) __ALLOCLINT_GROUP_OPERATION(bit_xor)
template <class T, class Operation> __device__ T reduce(const thread_group &, T value, Operation);
template <class T, class... Operation> __device__ T inclusive_scan(const thread_group &, T value, Operation...);
template <class T, class... Operation> __device__ T exclusive_scan(const thread_group &, T value, Operation...);
} // namespace cooperative_groups
