// CUTLASS: its attributes, its numbers and arrays, and what takes a size. The
// templates that make up its kernels are left out.
#pragma once
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <cuda_runtime.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define CUTLASS_HOST __host__
#define CUTLASS_DEVICE inline __device__
#define CUTLASS_HOST_DEVICE inline __host__ __device__
#define CUTLASS_GLOBAL __global__ static
#define CUTLASS_PRAGMA_UNROLL
#define CUTLASS_PRAGMA_NO_UNROLL
#define CUTLASS_GEMM_LOOP
#define CUTLASS_LAMBDA_FUNC_INLINE
#define CUTLASS_CONSTEXPR_IF_CXX17 constexpr
#define CUTLASS_UNUSED(...) (void)(__VA_ARGS__)
#define CUTLASS_ASSERT(condition) assert(condition)
#define CUTLASS_NOT_IMPLEMENTED() assert(false)
#define CUTLASS_TRACE_HOST(...)

namespace cutlass {
enum class Status {
  kSuccess, kErrorMisalignedOperand, kErrorInvalidDataType, kErrorInvalidLayout, kErrorInvalidProblem, kErrorNotSupported,
  kErrorWorkspaceNull, kErrorInternal, kErrorArchMismatch, kErrorInsufficientDriver, kErrorMemoryAllocation, kInvalid
};
const char *cutlassGetStatusString(Status);
namespace platform { using namespace std; }
namespace detail { template <class...> constexpr bool dependent_false = false; }

constexpr int NumThreadsPerWarp = 32, NumThreadsPerWarpGroup = 128, NumWarpsPerWarpGroup = 4, NumThreadsPerHalfWarp = 16, NumThreadsPerQuad = 4;
__device__ int canonical_lane_idx(), canonical_warp_idx(), canonical_warp_idx_sync(), canonical_warp_group_idx();

#define __ALLOCLINT_CUTLASS_FLOAT(name, Storage, bits, ...) \
  struct name { \
    Storage storage; name() = default; \
    template <class T> __host__ __device__ explicit name(const T &); \
    template <class T> __host__ __device__ name &operator=(const T &); \
    __host__ __device__ operator float() const; \
    __host__ __device__ static name bitcast(Storage); \
    __host__ __device__ Storage raw() const; \
    __ALLOCLINT_CUTLASS_OPERATOR(name, +) __ALLOCLINT_CUTLASS_OPERATOR(name, -) \
    __ALLOCLINT_CUTLASS_OPERATOR(name, *) __ALLOCLINT_CUTLASS_OPERATOR(name, /) __VA_ARGS__ \
  }; \
  template <> struct sizeof_bits<name> { static constexpr int value = bits; };
#define __ALLOCLINT_CUTLASS_OPERATOR(name, op) __host__ __device__ name operator op(const name &) const, &operator op##=(const name &);
template <class T> struct sizeof_bits { static constexpr int value = 8 * sizeof(T); };
template <class T> struct sizeof_bits<const T> : sizeof_bits<T> {};
template <> struct sizeof_bits<void> { static constexpr int value = 0; };
template <class T> constexpr int sizeof_bits_v = sizeof_bits<T>::value;
__ALLOCLINT_CUTLASS_FLOAT(half_t, uint16_t, 16, __host__ __device__ __half to_half() const;)
__ALLOCLINT_CUTLASS_FLOAT(bfloat16_t, uint16_t, 16, __host__ __device__ __nv_bfloat16 to_nv_bfloat16() const;)
__ALLOCLINT_CUTLASS_FLOAT(tfloat32_t, uint32_t, 32)
__ALLOCLINT_CUTLASS_FLOAT(float_e4m3_t, uint8_t, 8) __ALLOCLINT_CUTLASS_FLOAT(float_e5m2_t, uint8_t, 8)
__ALLOCLINT_CUTLASS_FLOAT(float_ue4m3_t, uint8_t, 8) __ALLOCLINT_CUTLASS_FLOAT(float_ue8m0_t, uint8_t, 8)
__ALLOCLINT_CUTLASS_FLOAT(float_e2m3_t, uint8_t, 6) __ALLOCLINT_CUTLASS_FLOAT(float_e3m2_t, uint8_t, 6)
__ALLOCLINT_CUTLASS_FLOAT(float_e2m1_t, uint8_t, 4)
template <int Bits, bool Signed = true> struct integer_subbyte {
  uint8_t storage;
  integer_subbyte() = default;
  __host__ __device__ integer_subbyte(int);
  __host__ __device__ operator typename std::conditional<Signed, int, unsigned>::type() const;
};
template <int Bits, bool Signed> struct sizeof_bits<integer_subbyte<Bits, Signed>> { static constexpr int value = Bits; };
using uint1b_t = integer_subbyte<1, false>;
using int2b_t = integer_subbyte<2>;
using uint2b_t = integer_subbyte<2, false>;
using int4b_t = integer_subbyte<4>;
using uint4b_t = integer_subbyte<4, false>;
struct alignas(16) uint128_t { uint64_t __low, __high; };

#define __ALLOCLINT_CUTLASS_ARRAY(T, N) \
  using value_type = T; \
  __host__ __device__ T &operator[](size_t), &at(size_t), &front(), &back(), *data(), *begin(), *end(); \
  __host__ __device__ const T &operator[](size_t) const, &at(size_t) const, *data() const, *begin() const, *end() const; \
  __host__ __device__ void clear(), fill(const T &); \
  constexpr size_t size() const { return N; }
template <class T, int N, bool RegisterSized = (sizeof_bits<T>::value >= 32)> struct Array {
  using Element = T;
  static constexpr size_t kElements = N;
  __ALLOCLINT_CUTLASS_ARRAY(T, N)
  T storage[(sizeof_bits<T>::value * N + 8 * sizeof(T) - 1) / (8 * sizeof(T))];
};
template <class T, int N, int Alignment = (sizeof_bits<T>::value * N + 7) / 8> struct alignas(Alignment) AlignedArray : Array<T, N> {};
enum class FloatRoundStyle { round_indeterminate, round_toward_zero, round_to_nearest, round_to_nearest_satfinite };
template <class To, class From, FloatRoundStyle = FloatRoundStyle::round_to_nearest> struct NumericConverter {
  using result_type = To;
  using source_type = From;
  __host__ __device__ static To convert(const From &);
  __host__ __device__ To operator()(const From &) const;
};
template <class To, class From, int N, FloatRoundStyle Style = FloatRoundStyle::round_to_nearest, class = void>
struct NumericArrayConverter : NumericConverter<Array<To, N>, Array<From, N>, Style> {};

constexpr int ceil_div(int a, int b) { return (a + b - 1) / b; }
constexpr int round_up(int a, int b) { return ceil_div(a, b) * b; }
constexpr int const_min(int a, int b) { return a < b ? a : b; }
constexpr int const_max(int a, int b) { return a < b ? b : a; }
template <class Result = int, class T> constexpr Result bits_to_bytes(T bits) { return (Result(bits) + 7) / 8; }
struct FastDivmod {
  int divisor;
  FastDivmod() = default;
  __host__ __device__ FastDivmod(int divisor);
  __host__ __device__ operator int() const;
  __host__ __device__ int div(int dividend) const, divide(int dividend) const, rem(int dividend) const,
      divmod(int &remainder, int dividend) const, divmod(int64_t &remainder, int64_t dividend) const;
  __host__ __device__ void operator()(int &quotient, int &remainder, int dividend) const,
      operator()(int &quotient, int64_t &remainder, int64_t dividend) const;
};

template <int Row, int Column> struct MatrixShape { static constexpr int kRow = Row, kColumn = Column, kCount = Row * Column; };
struct MatrixCoord {
  MatrixCoord() = default;
  __host__ __device__ MatrixCoord(int row, int column);
  __host__ __device__ int &row(), &column();
  __host__ __device__ const int &row() const, &column() const;
};
namespace layout {
#define __ALLOCLINT_CUTLASS_LAYOUT(name) \
  struct name { \
    using Index = int32_t; using LongIndex = int64_t; \
    __host__ __device__ name(int64_t leading = 0); \
    __host__ __device__ static name packed(const MatrixCoord &); \
    __host__ __device__ int64_t operator()(const MatrixCoord &) const, stride(int) const; \
  };
__ALLOCLINT_CUTLASS_LAYOUT(RowMajor) __ALLOCLINT_CUTLASS_LAYOUT(ColumnMajor)
} // namespace layout
namespace gemm {
template <int M = 1, int N = 1, int K = 1> struct GemmShape {
  static constexpr int kM = M, kN = N, kK = K, kMN = M * N, kMK = M * K, kKN = N * K, kMNK = M * N * K, kCount = kMNK;
};
struct GemmCoord {
  using Index = int;
  GemmCoord() = default;
  __host__ __device__ GemmCoord(int m, int n, int k);
  __host__ __device__ int &m(), &n(), &k();
  __host__ __device__ const int &m() const, &n() const, &k() const;
};
} // namespace gemm
namespace arch {
#define __ALLOCLINT_CUTLASS_ARCH(number) struct Sm##number { static constexpr int kMinComputeCapability = number; };
__ALLOCLINT_CUTLASS_ARCH(70) __ALLOCLINT_CUTLASS_ARCH(75) __ALLOCLINT_CUTLASS_ARCH(80) __ALLOCLINT_CUTLASS_ARCH(86)
__ALLOCLINT_CUTLASS_ARCH(89) __ALLOCLINT_CUTLASS_ARCH(90) __ALLOCLINT_CUTLASS_ARCH(100) __ALLOCLINT_CUTLASS_ARCH(120)
struct OpClassSimt {};
struct OpClassTensorOp {};
} // namespace arch

template <class T> struct DeviceAllocation {
  DeviceAllocation();
  DeviceAllocation(size_t capacity);
  T *get() const, *release();
  size_t size() const, bytes() const;
  void reset(), reset(size_t capacity), reallocate(size_t capacity), copy_from_host(const T *) const, copy_to_host(T *) const,
      copy_from_host(const T *, size_t count) const, copy_to_host(T *, size_t count) const;
};
namespace device_memory {
template <class T> using allocation = DeviceAllocation<T>;
template <class T> T *allocate(size_t count = 1);
} // namespace device_memory
} // namespace cutlass
