// CUB. An algorithm that deduces the type of its count takes any arguments here.
#pragma once
#include <stdint.h>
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
  template <class... A> static __ALLOCLINT_HD cudaError_t name(void *d_temp_storage, size_t &temp_storage_bytes, A... arguments) __ALLOCLINT_BODY
// One whose count has a fixed type. Its last parameter is gone since CUB 3.
#define __ALLOCLINT_COUNTED(name, ...) \
  template <class A, class B = void, class C = void, class D = void, class E = void, class F = void, class G = void> \
  static __ALLOCLINT_HD cudaError_t name(void *d_temp_storage, size_t &temp_storage_bytes, __VA_ARGS__, cudaStream_t = 0, bool debug = false) __ALLOCLINT_BODY
#define __ALLOCLINT_ARG(name) __ALLOCLINT_COUNTED(name, A, B, int num_items) __ALLOCLINT_COUNTED(name, A, B, C, int64_t num_items)
struct DeviceReduce {
  __ALLOCLINT_STEP(Reduce) __ALLOCLINT_STEP(Sum) __ALLOCLINT_STEP(Min) __ALLOCLINT_STEP(Max) __ALLOCLINT_ARG(ArgMin)
  __ALLOCLINT_ARG(ArgMax) __ALLOCLINT_STEP(ReduceByKey) __ALLOCLINT_STEP(TransformReduce)
};
#define __ALLOCLINT_SEGMENTS(name) __ALLOCLINT_COUNTED(name, A, B, int64_t num_segments, C, D)
struct DeviceSegmentedReduce {
  __ALLOCLINT_COUNTED(Reduce, A, B, int64_t num_segments, C, D, E, F) __ALLOCLINT_SEGMENTS(Sum) __ALLOCLINT_SEGMENTS(Min)
  __ALLOCLINT_SEGMENTS(Max) __ALLOCLINT_SEGMENTS(ArgMin) __ALLOCLINT_SEGMENTS(ArgMax)
};
struct DeviceScan {
  __ALLOCLINT_STEP(ExclusiveSum) __ALLOCLINT_STEP(InclusiveSum) __ALLOCLINT_STEP(ExclusiveScan) __ALLOCLINT_STEP(InclusiveScan)
  __ALLOCLINT_STEP(ExclusiveSumByKey) __ALLOCLINT_STEP(InclusiveSumByKey) __ALLOCLINT_STEP(ExclusiveScanByKey)
  __ALLOCLINT_STEP(InclusiveScanByKey) __ALLOCLINT_STEP(InclusiveScanInit)
};
struct DeviceRadixSort {
  __ALLOCLINT_STEP(SortKeys) __ALLOCLINT_STEP(SortPairs) __ALLOCLINT_STEP(SortKeysDescending) __ALLOCLINT_STEP(SortPairsDescending)
};
struct DeviceMergeSort {
  __ALLOCLINT_STEP(SortKeys) __ALLOCLINT_STEP(SortPairs) __ALLOCLINT_STEP(SortKeysCopy) __ALLOCLINT_STEP(SortPairsCopy)
  __ALLOCLINT_STEP(StableSortKeys) __ALLOCLINT_STEP(StableSortPairs) __ALLOCLINT_STEP(StableSortKeysCopy)
};
template <class T> struct DoubleBuffer;
// Each takes its input and its output, or a DoubleBuffer for both.
#define __ALLOCLINT_SORTS(prefix, suffix, ...) \
  __ALLOCLINT_COUNTED(prefix##Keys##suffix, const A *, A *, __VA_ARGS__) \
  __ALLOCLINT_COUNTED(prefix##Keys##suffix, DoubleBuffer<A> &, __VA_ARGS__) \
  __ALLOCLINT_COUNTED(prefix##Pairs##suffix, const A *, A *, const B *, B *, __VA_ARGS__) \
  __ALLOCLINT_COUNTED(prefix##Pairs##suffix, DoubleBuffer<A> &, DoubleBuffer<B> &, __VA_ARGS__)
struct DeviceSegmentedRadixSort {
  __ALLOCLINT_SORTS(Sort, , int num_items, int num_segments, E, F, int begin_bit = 0, int end_bit = 0)
  __ALLOCLINT_SORTS(Sort, Descending, int num_items, int num_segments, E, F, int begin_bit = 0, int end_bit = 0)
};
struct DeviceSegmentedSort {
  __ALLOCLINT_SORTS(Sort, , int64_t num_items, int64_t num_segments, E, F)
  __ALLOCLINT_SORTS(Sort, Descending, int64_t num_items, int64_t num_segments, E, F)
  __ALLOCLINT_SORTS(StableSort, , int64_t num_items, int64_t num_segments, E, F)
  __ALLOCLINT_SORTS(StableSort, Descending, int64_t num_items, int64_t num_segments, E, F)
};
struct DeviceSelect {
  __ALLOCLINT_COUNTED(If, A, B, C, int64_t num_items, D) __ALLOCLINT_COUNTED(If, A, B, int64_t num_items, C)
  __ALLOCLINT_COUNTED(Flagged, A, B, C, D, int64_t num_items) __ALLOCLINT_COUNTED(Flagged, A, B, C, int64_t num_items)
  __ALLOCLINT_COUNTED(FlaggedIf, A, B, C, D, int64_t num_items, E) __ALLOCLINT_COUNTED(FlaggedIf, A, B, C, int64_t num_items, D)
  __ALLOCLINT_COUNTED(Unique, A, B, C, int64_t num_items) __ALLOCLINT_STEP(UniqueByKey)
};
struct DevicePartition { __ALLOCLINT_STEP(If) __ALLOCLINT_STEP(Flagged) };
struct DeviceRunLengthEncode {
  __ALLOCLINT_COUNTED(Encode, A, B, C, D, int num_items) __ALLOCLINT_COUNTED(NonTrivialRuns, A, B, C, D, int num_items)
};
struct DeviceHistogram {
  __ALLOCLINT_STEP(HistogramEven) __ALLOCLINT_STEP(HistogramRange)
  template <int Channels, int Active, class... A> static __ALLOCLINT_HD cudaError_t MultiHistogramEven(void *, size_t &, A...);
  template <int Channels, int Active, class... A> static __ALLOCLINT_HD cudaError_t MultiHistogramRange(void *, size_t &, A...);
};
struct DeviceAdjacentDifference {
  __ALLOCLINT_STEP(SubtractLeft) __ALLOCLINT_STEP(SubtractRight) __ALLOCLINT_STEP(SubtractLeftCopy) __ALLOCLINT_STEP(SubtractRightCopy)
};
struct DeviceMerge {
  __ALLOCLINT_COUNTED(MergeKeys, A, int64_t num_keys1, B, int64_t num_keys2, C)
  __ALLOCLINT_COUNTED(MergeKeys, A, int64_t num_keys1, B, int64_t num_keys2, C, D)
  __ALLOCLINT_COUNTED(MergePairs, A, B, int64_t num_pairs1, C, D, int64_t num_pairs2, E, F)
  __ALLOCLINT_COUNTED(MergePairs, A, B, int64_t num_pairs1, C, D, int64_t num_pairs2, E, F, G)
};
struct DeviceCopy { __ALLOCLINT_COUNTED(Batched, A, B, C, int64_t num_ranges) };
struct DeviceMemcpy { __ALLOCLINT_COUNTED(Batched, A, B, C, int64_t num_buffers) };
// These also have a form with no scratch buffer.
#define __ALLOCLINT_LOOP(name) template <class... A> static __ALLOCLINT_HD cudaError_t name(A... arguments) __ALLOCLINT_BODY
struct DeviceFor { __ALLOCLINT_LOOP(Bulk) __ALLOCLINT_LOOP(ForEach) __ALLOCLINT_LOOP(ForEachN) __ALLOCLINT_LOOP(ForEachCopyN) };
struct DeviceTransform { __ALLOCLINT_LOOP(Transform) };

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
#define __ALLOCLINT_COLLECTIVE_STEP(name) template <class... A> __device__ T name(A &&...arguments) __ALLOCLINT_BODY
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
