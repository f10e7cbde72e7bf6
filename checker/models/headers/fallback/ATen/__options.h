// What describes a PyTorch tensor: its shape, its device and its options.
#pragma once
#include "__scalars.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <memory>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace c10 {
// Any argument, a braced list included.
struct __anything { template <class... T> __anything(const T &...) {} };
#define __ALLOCLINT_FOUR ::c10::__anything = {}, ::c10::__anything = {}, ::c10::__anything = {}, ::c10::__anything = {}

#if __cplusplus >= 201703L
using std::make_optional, std::nullopt, std::nullopt_t, std::optional, std::string_view;
#else
constexpr struct nullopt_t {} nullopt = {};
template <class T> struct optional {
  optional(nullopt_t = {});
  optional(const T &);
  T &value() const, &operator*() const, *operator->() const, value_or(const T &) const;
  bool has_value() const;
  explicit operator bool() const;
};
#endif
template <class... T> std::string str(const T &...);
const char *toString(__anything);
template <class To, class From> C10_HOST_DEVICE To bit_cast(const From &);
struct Error : std::exception {};
struct intrusive_ptr_target {};
template <class T> struct intrusive_ptr : std::shared_ptr<T> { using std::shared_ptr<T>::shared_ptr; };
template <class T, class... U> intrusive_ptr<T> make_intrusive(U &&...);
template <class T> struct MaybeOwned { const T &operator*() const, *operator->() const; };

template <class T> struct ArrayRef {
  ArrayRef();
  ArrayRef(const T &one);
  ArrayRef(std::initializer_list<T> list);
  ArrayRef(const std::vector<T> &vector);
  ArrayRef(const T *data, size_t length);
  template <size_t N> ArrayRef(const T (&array)[N]);
  template <size_t N> ArrayRef(const std::array<T, N> &array);
  const T &operator[](size_t index) const, &at(size_t index) const, &front() const, &back() const;
  const T *data() const, *begin() const, *end() const;
  size_t size() const;
  bool empty() const, equals(ArrayRef) const, operator==(ArrayRef) const, operator!=(ArrayRef) const;
  ArrayRef slice(size_t from, size_t length = 0) const;
  std::vector<T> vec() const;
};
using IntArrayRef = ArrayRef<int64_t>;
using IntList = IntArrayRef;
using DimVector = std::vector<int64_t>;
template <class Sides> int64_t multiply_integers(const Sides &);
int64_t size_to_dim_(int dim, IntArrayRef sides), size_from_dim_(int dim, IntArrayRef sides);

#define __ALLOCLINT_SYMBOLIC(op) friend SymInt operator op(const SymInt &, const SymInt &);
#define __ALLOCLINT_SYMBOLIC_TEST(op) friend bool operator op(const SymInt &, const SymInt &);
struct SymInt {
  SymInt();
  SymInt(int64_t value);
  int64_t expect_int() const, guard_int(const char *file, int64_t line) const, as_int_unchecked() const;
  __ALLOCLINT_SYMBOLIC(+) __ALLOCLINT_SYMBOLIC(-) __ALLOCLINT_SYMBOLIC(*) __ALLOCLINT_SYMBOLIC(/) __ALLOCLINT_SYMBOLIC(%)
  __ALLOCLINT_SYMBOLIC_TEST(==) __ALLOCLINT_SYMBOLIC_TEST(!=) __ALLOCLINT_SYMBOLIC_TEST(<) __ALLOCLINT_SYMBOLIC_TEST(<=)
  __ALLOCLINT_SYMBOLIC_TEST(>) __ALLOCLINT_SYMBOLIC_TEST(>=)
};
using SymIntArrayRef = ArrayRef<SymInt>;
SymIntArrayRef fromIntArrayRefKnownNonNegative(IntArrayRef), fromIntArrayRefSlow(IntArrayRef);
using SymDimVector = std::vector<SymInt>;
template <class T> std::vector<T> irange(T end);
template <class T, class U> std::vector<U> irange(T begin, U end);

enum class DeviceType : int8_t { CPU, CUDA, HIP = 6, Meta = 9 };
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA, kHIP = DeviceType::HIP, kMeta = DeviceType::Meta;
enum class Layout : int8_t { Strided, Sparse };
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse;
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
#define LEGACY_CONTIGUOUS_MEMORY_FORMAT ::c10::MemoryFormat::Contiguous
enum class DispatchKey : uint16_t { CPU, CUDA, HIP, Meta, Autograd, AutogradCPU, AutogradCUDA, CompositeImplicitAutograd, CompositeExplicitAutograd };
using DeviceIndex = int8_t;
struct Device {
  Device(DeviceType type, DeviceIndex index = -1);
  Device(const std::string &name);
  DeviceType type() const;
  DeviceIndex index() const;
  bool is_cuda() const, is_cpu() const, has_index() const, operator==(const Device &) const, operator!=(const Device &) const;
};
std::string DeviceTypeName(DeviceType, bool lower_case = false);
struct Stream { int64_t id() const; Device device() const; };
struct TypeMeta {
  operator ScalarType() const;
  ScalarType toScalarType() const;
  size_t itemsize() const;
};
struct TensorOptions {
  TensorOptions();
  template <class T, class = typename std::enable_if<!std::is_arithmetic<T>::value>::type> TensorOptions(const T &);
  TensorOptions(DeviceType, DeviceIndex);
  TensorOptions dtype(__anything) const, device(__anything, __anything = {}) const, layout(__anything) const, requires_grad(bool) const,
      pinned_memory(bool) const, memory_format(__anything) const, device_index(DeviceIndex) const;
  template <class T> TensorOptions dtype() const;
  TypeMeta dtype() const;
  Device device() const;
};
TensorOptions dtype(__anything), device(__anything), requires_grad(bool = true);
ScalarType typeMetaToScalarType(TypeMeta);
std::ostream &operator<<(std::ostream &, ScalarType);
struct Scalar {
  Scalar();
  template <class T, class = typename std::enable_if<std::is_convertible<T, double>::value || is_complex<T>::value>::type> Scalar(T value);
  template <class T> T to() const;
  int toInt() const; int64_t toLong() const; float toFloat() const; double toDouble() const; bool toBool() const;
};
struct DataPtr { void *get() const, *mutable_get(); };
struct Storage { size_t nbytes() const; void *mutable_data() const; const void *data() const; const DataPtr &data_ptr() const; };
struct Allocator { DataPtr allocate(size_t bytes) const; void *raw_allocate(size_t bytes), raw_deallocate(void *); };
struct DeviceGuard { template <class... T> DeviceGuard(const T &...); void set_index(__anything), set_device(__anything), reset_device(__anything); };
using OptionalDeviceGuard = DeviceGuard;

namespace cuda {
struct CUDAStream {
  operator Stream() const;
  int64_t id() const;
  operator cudaStream_t() const;
  cudaStream_t stream() const;
  DeviceIndex device_index() const;
  void synchronize() const;
};
CUDAStream getCurrentCUDAStream(DeviceIndex = -1), getDefaultCUDAStream(DeviceIndex = -1), getStreamFromPool(bool = false, DeviceIndex = -1);
void setCurrentCUDAStream(CUDAStream), set_device(DeviceIndex), device_synchronize();
DeviceIndex current_device(), device_count();
cudaError_t GetDevice(DeviceIndex *), SetDevice(DeviceIndex), MaybeSetDevice(DeviceIndex);
using CUDAGuard = DeviceGuard;
using OptionalCUDAGuard = DeviceGuard;
using CUDAStreamGuard = DeviceGuard;
namespace CUDACachingAllocator {
Allocator *get();
void *raw_alloc(size_t bytes), *raw_alloc_with_stream(size_t bytes, cudaStream_t stream), raw_delete(void *), emptyCache();
} // namespace CUDACachingAllocator
} // namespace cuda
} // namespace c10
namespace caffe2 { using c10::TypeMeta; }
