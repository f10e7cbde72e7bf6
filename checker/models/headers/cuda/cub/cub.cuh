// CUB: its allocator, and its algorithms with any arguments.
#pragma once
#include <thrust/__algorithms.h>

#define CUB_VERSION 300001
#define CubDebug(status) (status)
#define CubDebugExit(status) if (status) exit(1)

namespace cub {
struct CachingDeviceAllocator {
  CachingDeviceAllocator(bool skip_cleanup = false);
  CachingDeviceAllocator(unsigned int bin_growth, unsigned int min_bin = 1, unsigned int max_bin = ~0u, size_t max_cached_bytes = ~size_t(), bool skip_cleanup = false);
  cudaError_t DeviceAllocate(int device, void **d_ptr, size_t bytes, cudaStream_t active_stream = 0);
  cudaError_t DeviceAllocate(void **d_ptr, size_t bytes, cudaStream_t active_stream = 0);
  cudaError_t DeviceFree(int device, void *d_ptr), DeviceFree(void *d_ptr), FreeAllCached(), SetMaxCachedBytes(size_t bytes);
};

// The first call writes the scratch size through its second parameter.
#define __ALLOCLINT_STEP(name) \
  template <class... A> static __ALLOCLINT_HD cudaError_t name(void *d_temp_storage, size_t &temp_storage_bytes, A... arguments);
struct DeviceReduce {
  __ALLOCLINT_STEP(Reduce) __ALLOCLINT_STEP(Sum) __ALLOCLINT_STEP(Min) __ALLOCLINT_STEP(Max) __ALLOCLINT_STEP(ArgMin)
  __ALLOCLINT_STEP(ArgMax) __ALLOCLINT_STEP(ReduceByKey) __ALLOCLINT_STEP(TransformReduce)
};
struct DeviceScan {
  __ALLOCLINT_STEP(ExclusiveSum) __ALLOCLINT_STEP(InclusiveSum) __ALLOCLINT_STEP(ExclusiveScan) __ALLOCLINT_STEP(InclusiveScan)
  __ALLOCLINT_STEP(ExclusiveSumByKey) __ALLOCLINT_STEP(InclusiveSumByKey) __ALLOCLINT_STEP(InclusiveScanByKey)
};
struct DeviceRadixSort {
  __ALLOCLINT_STEP(SortKeys) __ALLOCLINT_STEP(SortPairs) __ALLOCLINT_STEP(SortKeysDescending) __ALLOCLINT_STEP(SortPairsDescending)
  __ALLOCLINT_STEP(StableSortKeys) __ALLOCLINT_STEP(StableSortPairs)
};
struct DeviceSelect { __ALLOCLINT_STEP(If) __ALLOCLINT_STEP(Flagged) __ALLOCLINT_STEP(Unique) __ALLOCLINT_STEP(UniqueByKey) };
struct DeviceRunLengthEncode { __ALLOCLINT_STEP(Encode) __ALLOCLINT_STEP(NonTrivialRuns) };
struct DeviceHistogram { __ALLOCLINT_STEP(HistogramEven) __ALLOCLINT_STEP(HistogramRange) };
typedef DeviceReduce DeviceSegmentedReduce;
typedef DeviceRadixSort DeviceSegmentedRadixSort, DeviceSegmentedSort, DeviceMergeSort;
typedef DeviceSelect DevicePartition;

struct NullType {};
struct Sum {}; struct Min {}; struct Max {}; struct ArgMin {}; struct ArgMax {}; struct Equality {}; struct Inequality {};
template <class Key, class Value> struct KeyValuePair { Key key; Value value; };
template <class T> struct DoubleBuffer {
  T *d_buffers[2];
  int selector;
  __ALLOCLINT_HD DoubleBuffer(T *current = 0, T *alternate = 0);
  __ALLOCLINT_HD T *Current(), *Alternate();
};
template <class T, class... Rest> using CountingInputIterator = thrust::counting_iterator<T>;
template <class T, class... Rest> using ConstantInputIterator = thrust::constant_iterator<T>;
template <class T, class F, class It, class... Rest> using TransformInputIterator = thrust::constant_iterator<T>;

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockLoadAlgorithm { BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED, BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE };
enum BlockStoreAlgorithm { BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED, BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE };

// The members of every block-wide and warp-wide primitive.
#define __ALLOCLINT_COLLECTIVE_STEP(name) template <class... A> __device__ T name(A &&...arguments);
template <class T> struct __collective {
  struct TempStorage { T __scratch; };
  __device__ __collective(...);
  __ALLOCLINT_COLLECTIVE_STEP(Sum) __ALLOCLINT_COLLECTIVE_STEP(Reduce) __ALLOCLINT_COLLECTIVE_STEP(ExclusiveSum)
  __ALLOCLINT_COLLECTIVE_STEP(InclusiveSum) __ALLOCLINT_COLLECTIVE_STEP(ExclusiveScan) __ALLOCLINT_COLLECTIVE_STEP(InclusiveScan)
  __ALLOCLINT_COLLECTIVE_STEP(Load) __ALLOCLINT_COLLECTIVE_STEP(Store) __ALLOCLINT_COLLECTIVE_STEP(Sort)
  __ALLOCLINT_COLLECTIVE_STEP(SortDescending) __ALLOCLINT_COLLECTIVE_STEP(SortBlockedToStriped)
};
#define __ALLOCLINT_COLLECTIVE(name, ...) \
  template <class T, __VA_ARGS__> struct name : __collective<T> { __device__ name(...); };
__ALLOCLINT_COLLECTIVE(BlockReduce, int...) __ALLOCLINT_COLLECTIVE(BlockScan, int...) __ALLOCLINT_COLLECTIVE(BlockLoad, int...)
__ALLOCLINT_COLLECTIVE(BlockStore, int...) __ALLOCLINT_COLLECTIVE(WarpReduce, int...) __ALLOCLINT_COLLECTIVE(WarpScan, int...)
__ALLOCLINT_COLLECTIVE(BlockRadixSort, int Threads, int Items, class Value = NullType, int...)
} // namespace cub
