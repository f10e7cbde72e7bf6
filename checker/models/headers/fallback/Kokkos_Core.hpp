// Kokkos 4, with a GPU as its default space: views, ranges and the parallel
// patterns. No function is marked for the device, so its users are plain C++.
#pragma once
#include <algorithm>
#include <cassert>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#define KOKKOS_VERSION 40601
#define KOKKOS_LAMBDA [=]
#define KOKKOS_CLASS_LAMBDA [=, *this]
#define KOKKOS_FUNCTION
#define KOKKOS_INLINE_FUNCTION inline
#define KOKKOS_FORCEINLINE_FUNCTION inline
#define KOKKOS_DEFAULTED_FUNCTION inline
#define KOKKOS_RESTRICT
#define KOKKOS_ASSERT(...) assert((__VA_ARGS__))

namespace Kokkos {
struct __anything { template <class... T> __anything(const T &...) {} };
struct LayoutLeft {}; struct LayoutRight {}; struct LayoutStride { template <class... T> LayoutStride(T...); };
struct ALL_t { const ALL_t &operator()() const; };
extern const ALL_t ALL, AUTO, WithoutInitializing, AllowPadding;
template <class Execution, class Memory> struct Device { using execution_space = Execution; using memory_space = Memory; };
struct __space {
  using execution_space = __space; using memory_space = __space; using scratch_memory_space = __space;
  using device_type = __space; using array_layout = LayoutRight; using size_type = unsigned int;
  void fence(__anything = {}) const, print_configuration(__anything, __anything = {}) const;
  static int concurrency();
  static const char *name();
};
// Distinct types, since programs specialise their templates for each.
struct __host_space : __space {
  using execution_space = __host_space; using memory_space = __host_space; using size_type = size_t;
};
struct Serial : __host_space {}; struct OpenMP : __host_space {}; struct Threads : __host_space {}; struct HostSpace : __host_space {};
struct Cuda : __space {}; struct HIP : __space {}; struct CudaSpace : __space {}; struct CudaUVMSpace : __space {};
struct HIPSpace : __space {}; struct CudaHostPinnedSpace : __space {};
using DefaultExecutionSpace = Cuda; using DefaultHostExecutionSpace = Serial; using SharedSpace = CudaUVMSpace;
enum { Unmanaged = 1, RandomAccess = 2, Atomic = 4, Restrict = 8, Aligned = 16 };
template <unsigned> struct MemoryTraits {};
using MemoryUnmanaged = MemoryTraits<Unmanaged>;
using MemoryRandomAccess = MemoryTraits<RandomAccess>;

void initialize(__anything = {}, __anything = {}), finalize(), fence(__anything = {}), print_configuration(__anything, __anything = {});
bool is_initialized();
[[noreturn]] void abort(const char *);
struct ScopeGuard { template <class... T> ScopeGuard(T &&...); };
struct Timer { double seconds() const; void reset(); };
namespace Profiling { void pushRegion(const std::string &), popRegion(); struct ScopedRegion { ScopedRegion(const std::string &); }; }

template <class T> struct __element { using type = T; };
template <class T> struct __element<T *> : __element<T> {};
template <class T, size_t N> struct __element<T[N]> : __element<T> {};
struct __label { template <class... T> __label(const T &...); };
template <class... T> __label view_alloc(const T &...);
using ViewAllocateWithoutInitializing = __label;
#define __ALLOCLINT_SIDES size_t n1 = 1, size_t n2 = 1, size_t n3 = 1, size_t n4 = 1, size_t n5 = 1, size_t n6 = 1, size_t n7 = 1

// Its copies, slices and mirrors convert to every other view.
template <class Data, class... Properties> struct View {
  using value_type = typename __element<Data>::type;
  using non_const_value_type = typename std::remove_const<value_type>::type;
  using data_type = Data; using size_type = size_t; using array_layout = LayoutRight;
  using execution_space = __space; using memory_space = __space; using device_type = __space;
  using HostMirror = View; using host_mirror_type = View; using const_type = View; using traits = View;
  View();
  template <class D, class... P> View(const View<D, P...> &);
  template <class D, class... P, class A, class... Rest> View(const View<D, P...> &, A, Rest...);
  explicit View(const __label &label, size_t n0 = 1, __ALLOCLINT_SIDES);
  View(const __label &label, const LayoutStride &);
  template <class... I> value_type &operator()(I... indices) const;
  template <class... I> value_type &access(I... indices) const;
  template <class I> value_type &operator[](I index) const;
  value_type *data() const;
  size_t size() const, span() const, extent(size_t dim) const, stride(size_t dim) const;
  int extent_int(size_t dim) const, use_count() const;
  bool is_allocated() const, span_is_contiguous() const;
  std::string label() const;
  static size_t shmem_size(size_t n0 = 1, __ALLOCLINT_SIDES);
};
template <class Data, class... Properties> struct DualView {
  using t_dev = View<Data, Properties...>; using t_host = t_dev; using t_dev_const = t_dev; using t_dev_um = t_dev;
  using t_dev_const_randomread = t_dev; using execution_space = __space; using memory_space = __space; using host_mirror_space = __space;
  t_dev d_view, h_view;
  DualView();
  explicit DualView(const __label &label, size_t n0 = 1, __ALLOCLINT_SIDES);
  void resize(size_t n0 = 1, __ALLOCLINT_SIDES), realloc(size_t n0 = 1, __ALLOCLINT_SIDES);
  template <class Space> t_dev view() const;
  template <class Space> void sync();
  template <class Space> void modify();
  t_dev view_host() const, view_device() const;
  void sync_host(), sync_device(), modify_host(), modify_device();
  size_t span() const, extent(size_t dim) const;
  int extent_int(size_t dim) const;
};
template <class V> void resize(V &view, size_t n0 = 1, __ALLOCLINT_SIDES);
template <class V> void realloc(V &view, size_t n0 = 1, __ALLOCLINT_SIDES);
template <class V> void resize(const ALL_t &, V &view, size_t n0 = 1, __ALLOCLINT_SIDES);
template <class V> void realloc(const ALL_t &, V &view, size_t n0 = 1, __ALLOCLINT_SIDES);
template <class V, class... T> V subview(const V &, T...);
template <class V> V create_mirror(const V &);
template <class V> V create_mirror_view(const V &);
template <class S, class V> V create_mirror(const S &, const V &);
template <class S, class V> V create_mirror_view(const S &, const V &);
template <class S, class V> V create_mirror_view_and_copy(const S &, const V &, __anything = {});
template <class To, class From> void deep_copy(To &&, const From &);
template <class S, class To, class From> void deep_copy(const S &, To &&, const From &);
template <class Space = __space> void *kokkos_malloc(size_t bytes);
template <class Space = __space> void *kokkos_malloc(const std::string &label, size_t bytes);
template <class Space = __space> void *kokkos_realloc(void *old, size_t bytes);
template <class Space = __space> void kokkos_free(void *);

template <class T> struct IndexType {};
template <class T> struct Schedule {};
struct ParallelForTag {}; struct ParallelReduceTag {}; struct Static {}; struct Dynamic {};
template <unsigned = 0, unsigned = 0> struct LaunchBounds {};
enum class Iterate { Default, Left, Right };
template <unsigned N, Iterate = Iterate::Default, Iterate = Iterate::Default> struct Rank {};
struct ChunkSize { ChunkSize(int); };
// A policy counts in the type that it names, or else in that of its space.
template <class Default, class... Traits> struct __index { using type = Default; };
template <class Default, class T, class... Rest> struct __index<Default, IndexType<T>, Rest...> { using type = T; };
template <class Default, class T, class... Rest> struct __index<Default, T, Rest...>
    : std::conditional<std::is_integral<T>::value, __index<T>,
          __index<typename std::conditional<std::is_convertible<T *, __host_space *>::value, size_t, Default>::type, Rest...>>::type {};
template <class... Traits> struct RangePolicy {
  using index_type = typename __index<unsigned int, Traits...>::type;
  using member_type = index_type; using execution_space = __space;
  RangePolicy();
  template <class B, class E, class = typename std::enable_if<!std::is_base_of<__space, B>::value>::type>
  RangePolicy(B begin, E end, ChunkSize = 0);
  template <class B, class E> RangePolicy(const __space &, B begin, E end, ChunkSize = 0);
  index_type begin() const, end() const;
  RangePolicy &set_chunk_size(int);
};
template <class... Traits> struct MDRangePolicy { template <class... T> MDRangePolicy(__anything begin, __anything end, __anything tile = {}, __anything = {}); };
struct __team {
  int league_rank() const, league_size() const, team_rank() const, team_size() const;
  void team_barrier() const;
  const __space &team_shmem() const, &team_scratch(int) const, &thread_scratch(int) const;
};
template <class... Traits> struct TeamPolicy {
  using member_type = __team; using execution_space = __space;
  TeamPolicy(int league, __anything team, __anything vector = {});
  TeamPolicy(const __space &, int league, __anything team, __anything vector = {});
  TeamPolicy &set_scratch_size(int level, __anything, __anything = {}), &set_chunk_size(int);
  int team_size_max(__anything, __anything) const, team_size_recommended(__anything, __anything) const;
};
template <class T> __anything PerTeam(const T &);
template <class T> __anything PerThread(const T &);
template <class... I> __anything TeamThreadRange(const __team &, I...);
template <class... I> __anything TeamVectorRange(const __team &, I...);
template <class... I> __anything ThreadVectorRange(const __team &, I...);
template <class F, class... T> void single(const __anything &, const F &, T &&...) {}
// These need bodies, as a lambda cannot be passed to another file.
template <class T> using __if_policy = typename std::enable_if<
    std::is_class<T>::value && !std::is_convertible<T, size_t>::value && !std::is_convertible<T, std::string>::value>::type;
#define __ALLOCLINT_PATTERN(name) \
  template <class F, class... T> void name(size_t count, const F &, T &&...) {} \
  template <class F, class... T> void name(const std::string &, size_t count, const F &, T &&...) {} \
  template <class P, class F, class... T, class = __if_policy<P>> void name(const P &, const F &, T &&...) {} \
  template <class P, class F, class... T, class = __if_policy<P>> void name(const std::string &, const P &, const F &, T &&...) {}
__ALLOCLINT_PATTERN(parallel_for) __ALLOCLINT_PATTERN(parallel_reduce) __ALLOCLINT_PATTERN(parallel_scan)
#define __ALLOCLINT_REDUCER(name) template <class T, class Space = __space> struct name { using value_type = T; name(T &); };
__ALLOCLINT_REDUCER(Sum) __ALLOCLINT_REDUCER(Prod) __ALLOCLINT_REDUCER(Min) __ALLOCLINT_REDUCER(Max)

#define __ALLOCLINT_ATOMIC(name) template <class T, class... U> T atomic_##name(T *, U...);
__ALLOCLINT_ATOMIC(add) __ALLOCLINT_ATOMIC(sub) __ALLOCLINT_ATOMIC(min) __ALLOCLINT_ATOMIC(max) __ALLOCLINT_ATOMIC(inc)
__ALLOCLINT_ATOMIC(increment) __ALLOCLINT_ATOMIC(fetch_add) __ALLOCLINT_ATOMIC(fetch_sub) __ALLOCLINT_ATOMIC(fetch_min)
__ALLOCLINT_ATOMIC(fetch_max) __ALLOCLINT_ATOMIC(exchange) __ALLOCLINT_ATOMIC(compare_exchange) __ALLOCLINT_ATOMIC(load)
__ALLOCLINT_ATOMIC(store)
void memory_fence();

template <class T, class... Properties> struct StaticCrsGraph {
  using size_type = size_t; using entries_type = View<T *>; using row_map_type = View<const size_t *>;
  entries_type entries; row_map_type row_map;
  StaticCrsGraph();
  StaticCrsGraph(const entries_type &, const row_map_type &);
  size_t numRows() const;
};
template <class Key, class Value, class... Properties> struct UnorderedMap {
  struct __inserted { bool success() const, existing() const, failed() const; uint32_t index() const; };
  UnorderedMap(uint32_t capacity = 0);
  __inserted insert(const Key &, __anything = {}) const;
  uint32_t size() const, capacity() const, find(const Key &) const;
  bool rehash(uint32_t capacity = 0), exists(const Key &) const, valid_at(uint32_t) const, failed_insert() const;
  Key key_at(uint32_t) const;
  typename std::conditional<std::is_void<Value>::value, int, Value>::type &value_at(uint32_t) const;
  void clear();
};
template <class Keys> struct BinOp1D { template <class... T> BinOp1D(const T &...); };
template <class Keys> struct BinOp3D { template <class... T> BinOp3D(const T &...); };
template <class Keys, class Op, class... Properties> struct BinSort {
  using bin_count_type = View<const int *>; using offset_type = View<size_t *>;
  template <class... T> BinSort(const T &...);
  void create_permute_vector();
  template <class... T> void sort(const T &...) const;
  offset_type get_permute_vector() const, get_bin_offsets() const;
  bin_count_type get_bin_count() const;
};
template <class... T> void sort(const T &...) {}
struct __generator { double drand(double = 1, double = 0), normal(double = 0, double = 1); float frand(float = 1, float = 0); uint32_t urand(uint32_t = 0); };
template <class Space = __space> struct Random_XorShift64_Pool {
  using generator_type = __generator;
  Random_XorShift64_Pool(uint64_t seed = 0);
  __generator get_state() const;
  void free_state(const __generator &) const;
};
template <class... T> void fill_random(const T &...);

template <class T, size_t N> struct Array { T values[N]; T &operator[](size_t), *data(); const T &operator[](size_t) const; };
template <class T> struct complex {
  T re, im;
  complex(T real = 0, T imag = 0);
  T real() const, imag() const;
  complex operator+(complex) const, operator-(complex) const, operator*(complex) const, &operator+=(complex);
};
using std::abs; using std::ceil; using std::cos; using std::exp; using std::fabs; using std::floor; using std::fmax;
using std::fmin; using std::isnan; using std::log; using std::make_pair; using std::max; using std::min; using std::pair;
using std::pow; using std::printf; using std::sin; using std::sqrt; using std::tan; using std::tanh;
} // namespace Kokkos
