// PyTorch's tensors, as an extension uses them. Sizes have their true types.
// Most other functions take any arguments.
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>
#include <cuda_runtime.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 4
#define TORCH_VERSION_PATCH 0
#define TORCH_API
#define C10_API
#define C10_HOST __host__
#define C10_DEVICE __device__
#define C10_HOST_DEVICE __host__ __device__
#define C10_ALWAYS_INLINE inline
#define C10_UNUSED
#define C10_LIKELY(...) (__VA_ARGS__)
#define C10_UNLIKELY(...) (__VA_ARGS__)
#define C10_WARP_SIZE 32
#define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(threads)
#define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(threads, blocks)

#define TORCH_CHECK(condition, ...) if (!(condition)) ::c10::__fail()
#define TORCH_CHECK_EQ(a, b) TORCH_CHECK((a) == (b))
#define TORCH_CHECK_NE(a, b) TORCH_CHECK((a) != (b))
#define TORCH_CHECK_LE(a, b) TORCH_CHECK((a) <= (b))
#define TORCH_CHECK_LT(a, b) TORCH_CHECK((a) < (b))
#define TORCH_CHECK_GE(a, b) TORCH_CHECK((a) >= (b))
#define TORCH_CHECK_GT(a, b) TORCH_CHECK((a) > (b))
#define TORCH_CHECK_INDEX TORCH_CHECK
#define TORCH_CHECK_TYPE TORCH_CHECK
#define TORCH_CHECK_VALUE TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY TORCH_CHECK
// Older code leaves out the semicolon after these.
#define AT_ASSERT(condition, ...) if (!(condition)) { ::c10::__fail(); }
#define AT_ASSERTM AT_ASSERT
#define AT_ERROR(...) ::c10::__fail()
#define TORCH_WARN(...)
#define TORCH_WARN_ONCE(...)
#define CUDA_KERNEL_ASSERT(...) assert((__VA_ARGS__))
#define C10_CUDA_CHECK(...) (void)(__VA_ARGS__)
#define AT_CUDA_CHECK C10_CUDA_CHECK
#define THCudaCheck C10_CUDA_CHECK
#define TORCH_CUDABLAS_CHECK C10_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK()

// The real macros call the lambda for each of many types. One type shows as much.
#define __ALLOCLINT_DISPATCH(alias, type, ...) [&] { using alias = type; return __VA_ARGS__(); }()
#define __ALLOCLINT_DISPATCH_0(type, name, ...) __ALLOCLINT_DISPATCH(scalar_t, float, __VA_ARGS__)
#define __ALLOCLINT_DISPATCH_1(extra, ...) __ALLOCLINT_DISPATCH_0(__VA_ARGS__)
#define __ALLOCLINT_DISPATCH_2(extra, ...) __ALLOCLINT_DISPATCH_1(__VA_ARGS__)
#define __ALLOCLINT_DISPATCH_3(extra, ...) __ALLOCLINT_DISPATCH_2(__VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES __ALLOCLINT_DISPATCH_0
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF __ALLOCLINT_DISPATCH_0
#define AT_DISPATCH_FLOATING_TYPES_AND __ALLOCLINT_DISPATCH_1
#define AT_DISPATCH_FLOATING_TYPES_AND2 __ALLOCLINT_DISPATCH_2
#define AT_DISPATCH_FLOATING_TYPES_AND3 __ALLOCLINT_DISPATCH_3
#define AT_DISPATCH_REDUCED_FLOATING_TYPES __ALLOCLINT_DISPATCH_0
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES __ALLOCLINT_DISPATCH_0
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND1 __ALLOCLINT_DISPATCH_1
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND2 __ALLOCLINT_DISPATCH_2
#define AT_DISPATCH_ALL_TYPES __ALLOCLINT_DISPATCH_0
#define AT_DISPATCH_ALL_TYPES_AND_HALF __ALLOCLINT_DISPATCH_0
#define AT_DISPATCH_ALL_TYPES_AND __ALLOCLINT_DISPATCH_1
#define AT_DISPATCH_ALL_TYPES_AND2 __ALLOCLINT_DISPATCH_2
#define AT_DISPATCH_ALL_TYPES_AND3 __ALLOCLINT_DISPATCH_3
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX __ALLOCLINT_DISPATCH_0
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND __ALLOCLINT_DISPATCH_1
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND2 __ALLOCLINT_DISPATCH_2
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND3 __ALLOCLINT_DISPATCH_3
#define AT_DISPATCH_INTEGRAL_TYPES(type, name, ...) __ALLOCLINT_DISPATCH(scalar_t, int64_t, __VA_ARGS__)
#define AT_DISPATCH_INDEX_TYPES(type, name, ...) __ALLOCLINT_DISPATCH(index_t, int64_t, __VA_ARGS__)
#define AT_DISPATCH_SWITCH(type, name, ...) [&] { switch (type) { __VA_ARGS__ default: ::c10::__fail(); } }()
#define AT_DISPATCH_CASE(value, ...) case value: return __ALLOCLINT_DISPATCH(scalar_t, ::c10::impl::ScalarTypeToCPPTypeT<value>, __VA_ARGS__);

// Bindings, which hand each function to Python.
#define __ALLOCLINT_PASTE(a, b) a##b
#define __ALLOCLINT_BINDINGS(id, m) static void __ALLOCLINT_PASTE(__bind, id)(::torch::Library &m)
#define PYBIND11_MODULE(name, m) __ALLOCLINT_BINDINGS(__COUNTER__, m)
#define TORCH_LIBRARY PYBIND11_MODULE
#define TORCH_LIBRARY_FRAGMENT PYBIND11_MODULE
#define TORCH_LIBRARY_IMPL(name, key, m) PYBIND11_MODULE(name, m)
#define TORCH_FN(...) __VA_ARGS__
#define TORCH_SELECTIVE_NAME(name) name
#define TORCH_SELECTIVE_SCHEMA(schema) schema

namespace c10 {
[[noreturn]] C10_HOST_DEVICE void __fail();
// Any argument, a braced list included.
struct __anything { template <class... T> __anything(const T &...) {} };
#define __ALLOCLINT_FOUR ::c10::__anything = {}, ::c10::__anything = {}, ::c10::__anything = {}, ::c10::__anything = {}

#if __cplusplus >= 201703L
using std::make_optional, std::nullopt, std::nullopt_t, std::optional;
#endif
template <class... T> std::string str(const T &...);

template <class T> struct ArrayRef {
  ArrayRef();
  ArrayRef(const T &one);
  ArrayRef(std::initializer_list<T> list);
  ArrayRef(const std::vector<T> &vector);
  ArrayRef(const T *data, size_t length);
  template <size_t N> ArrayRef(const T (&array)[N]);
  const T &operator[](size_t index) const, &at(size_t index) const, &front() const, &back() const;
  const T *data() const, *begin() const, *end() const;
  size_t size() const;
  bool empty() const, equals(ArrayRef) const, operator==(ArrayRef) const, operator!=(ArrayRef) const;
  ArrayRef slice(size_t from, size_t length = 0) const;
  std::vector<T> vec() const;
};
using IntArrayRef = ArrayRef<int64_t>;
using IntList = IntArrayRef;
template <class T> std::vector<T> irange(T end);
template <class T, class U> std::vector<U> irange(T begin, U end);

#define __ALLOCLINT_HALF(name, Bits, Native) \
  struct name { \
    Bits x; name() = default; C10_HOST_DEVICE name(float); C10_HOST_DEVICE name(const Native &); \
    C10_HOST_DEVICE operator float() const; C10_HOST_DEVICE operator Native() const; \
    C10_HOST_DEVICE name &operator+=(float), &operator-=(float), &operator*=(float), &operator/=(float); \
  };
__ALLOCLINT_HALF(Half, unsigned short, __half)
__ALLOCLINT_HALF(BFloat16, unsigned short, __nv_bfloat16)
struct Float8_e4m3fn { unsigned char x; Float8_e4m3fn() = default; C10_HOST_DEVICE Float8_e4m3fn(float); C10_HOST_DEVICE operator float() const; };
struct Float8_e5m2 { unsigned char x; Float8_e5m2() = default; C10_HOST_DEVICE Float8_e5m2(float); C10_HOST_DEVICE operator float() const; };
template <class T> struct complex {
  T real_, imag_;
  C10_HOST_DEVICE complex(T real = 0, T imag = 0);
  C10_HOST_DEVICE T real() const, imag() const;
  C10_HOST_DEVICE complex operator+(complex) const, operator-(complex) const, operator*(complex) const;
};

#define __ALLOCLINT_SCALARS(each) \
  each(Byte, uint8_t) each(Char, int8_t) each(Short, int16_t) each(Int, int) each(Long, int64_t) each(Half, c10::Half) \
  each(Float, float) each(Double, double) each(ComplexFloat, complex<float>) each(ComplexDouble, complex<double>) \
  each(Bool, bool) each(BFloat16, c10::BFloat16) each(Float8_e4m3fn, c10::Float8_e4m3fn) \
  each(Float8_e5m2, c10::Float8_e5m2) each(UInt16, uint16_t) each(UInt32, uint32_t) each(UInt64, uint64_t)
#define __ALLOCLINT_ENUMERATOR(name, T) name,
enum class ScalarType : int8_t { __ALLOCLINT_SCALARS(__ALLOCLINT_ENUMERATOR) Undefined };
namespace impl {
template <ScalarType> struct ScalarTypeToCPPType;
template <ScalarType S> using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<S>::type;
} // namespace impl
#define __ALLOCLINT_SCALAR(name, T) \
  constexpr ScalarType k##name = ScalarType::name; \
  template <> struct impl::ScalarTypeToCPPType<ScalarType::name> { using type = T; };
__ALLOCLINT_SCALARS(__ALLOCLINT_SCALAR)
template <class T> struct CppTypeToScalarType { static constexpr ScalarType value = kFloat; };
size_t elementSize(ScalarType);
const char *toString(__anything);

enum class DeviceType : int8_t { CPU, CUDA, HIP = 6, Meta = 9 };
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA, kHIP = DeviceType::HIP, kMeta = DeviceType::Meta;
enum class Layout : int8_t { Strided, Sparse };
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse;
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
#define LEGACY_CONTIGUOUS_MEMORY_FORMAT ::c10::MemoryFormat::Contiguous
using DeviceIndex = int8_t;
struct Device {
  Device(DeviceType type, DeviceIndex index = -1);
  Device(const std::string &name);
  DeviceType type() const;
  DeviceIndex index() const;
  bool is_cuda() const, is_cpu() const, has_index() const, operator==(const Device &) const, operator!=(const Device &) const;
};
struct TypeMeta {
  operator ScalarType() const;
  ScalarType toScalarType() const;
  size_t itemsize() const;
};
struct TensorOptions {
  template <class... T> TensorOptions(const T &...);
  TensorOptions dtype(__anything) const, device(__anything, __anything = {}) const, layout(__anything) const, requires_grad(bool) const,
      pinned_memory(bool) const, memory_format(__anything) const, device_index(int) const;
  TypeMeta dtype() const;
  Device device() const;
};
TensorOptions dtype(__anything), device(__anything), requires_grad(bool = true);
ScalarType typeMetaToScalarType(TypeMeta);
struct Scalar {
  template <class T> Scalar(const T &);
  template <class T> T to() const;
  int toInt() const; int64_t toLong() const; float toFloat() const; double toDouble() const; bool toBool() const;
};
struct DataPtr { void *get() const, *mutable_get(); };
struct Allocator { DataPtr allocate(size_t bytes) const; void *raw_allocate(size_t bytes), raw_deallocate(void *); };
struct DeviceGuard { template <class... T> DeviceGuard(const T &...); void set_index(__anything), set_device(__anything), reset_device(__anything); };
using OptionalDeviceGuard = DeviceGuard;

namespace cuda {
struct CUDAStream {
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

struct cublasContext;
namespace at {
using namespace c10;
template <class T> struct DefaultPtrTraits {};
template <class T> struct RestrictPtrTraits {};
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t> struct TensorAccessor {
  C10_HOST_DEVICE TensorAccessor<T, N - 1, Traits, Index> operator[](Index) const;
  C10_HOST_DEVICE Index size(Index) const, stride(Index) const;
  C10_HOST_DEVICE T *data() const;
};
template <class T, template <class> class Traits, class Index> struct TensorAccessor<T, 1, Traits, Index> {
  C10_HOST_DEVICE T &operator[](Index) const, *data() const;
  C10_HOST_DEVICE Index size(Index) const, stride(Index) const;
};
#define __ALLOCLINT_ACCESSOR_OF class T, size_t N, template <class> class Traits = DefaultPtrTraits
template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> using GenericPackedTensorAccessor = TensorAccessor<T, N, Traits, Index>;
template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> using PackedTensorAccessor = TensorAccessor<T, N, Traits, Index>;
template <__ALLOCLINT_ACCESSOR_OF> using PackedTensorAccessor32 = TensorAccessor<T, N, Traits, int32_t>;
template <__ALLOCLINT_ACCESSOR_OF> using PackedTensorAccessor64 = TensorAccessor<T, N, Traits, int64_t>;

struct DeprecatedTypeProperties { operator ScalarType() const; ScalarType scalarType() const; bool is_cuda() const; };

// Operations that are both members and functions, and yield a tensor.
#define __ALLOCLINT_OPERATIONS(each) \
  each(abs) each(add) each(addmm) each(all) each(amax) each(any) each(argmax) each(argsort) each(as_strided) each(baddbmm) \
  each(bmm) each(ceil) each(clamp) each(clamp_max) each(clamp_min) each(clone) each(cumsum) each(detach) each(div) each(eq) \
  each(flatten) each(flip) each(gather) each(ge) each(gt) each(index) each(index_select) each(le) each(lt) each(masked_fill) \
  each(masked_select) each(matmul) each(mean) each(mm) each(mul) each(narrow) each(ne) each(neg) each(nonzero) each(norm) \
  each(permute) each(prod) each(reshape) each(select) each(sigmoid) each(slice) each(softmax) each(squeeze) each(sub) \
  each(sum) each(t) each(transpose) each(unsqueeze) each(where) \
  each(addcmul) each(amin) each(argmin) each(bernoulli) each(bincount) each(bitwise_and) each(bitwise_not) \
  each(bitwise_or) each(cumprod) each(diag) each(dot) each(floor_divide) each(index_add) each(logical_and) \
  each(logical_not) each(logical_or) each(log_softmax) each(maximum) each(minimum) each(multinomial) each(reciprocal) \
  each(repeat_interleave) each(roll) each(rsqrt) each(scatter) each(scatter_add) each(sign) each(square) each(tril) \
  each(triu) each(true_divide) each(var)
#define __ALLOCLINT_MEMBER(name) Tensor name(__ALLOCLINT_FOUR, __anything = {}) const;
#define __ALLOCLINT_FUNCTION(name) Tensor name(const Tensor &, __ALLOCLINT_FOUR);

struct Tensor {
  int64_t size(int64_t dim) const, stride(int64_t dim) const, numel() const, dim() const, ndimension() const,
      element_size() const, storage_offset() const, get_device() const;
  size_t nbytes() const, itemsize() const;
  IntArrayRef sizes() const, strides() const;
  void *data_ptr() const, *mutable_data_ptr() const;
  const void *const_data_ptr() const;
  template <class T> T *data_ptr() const;
  template <class T> T *mutable_data_ptr() const;
  template <class T> const T *const_data_ptr() const;
  template <class T> T *data() const;
  template <class T> T item() const;
  Scalar item() const;
  template <class T, size_t N> TensorAccessor<T, N> accessor() const;
  template <__ALLOCLINT_ACCESSOR_OF> PackedTensorAccessor32<T, N, Traits> packed_accessor32() const;
  template <__ALLOCLINT_ACCESSOR_OF> PackedTensorAccessor64<T, N, Traits> packed_accessor64() const;
  template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> TensorAccessor<T, N, Traits, Index> packed_accessor() const;

  const Tensor &resize_(IntArrayRef size, __anything = {}) const;
  Tensor new_empty(IntArrayRef size, __anything = {}) const, new_zeros(IntArrayRef size, __anything = {}) const,
      new_ones(IntArrayRef size, __anything = {}) const, new_full(IntArrayRef size, __anything value, __anything = {}) const;
  Tensor view(IntArrayRef size) const, view(ScalarType) const, expand(IntArrayRef size, bool = false) const, repeat(IntArrayRef) const;

  ScalarType scalar_type() const;
  TypeMeta dtype() const;
  DeprecatedTypeProperties &type() const;
  TensorOptions options() const;
  Device device() const;
  Layout layout() const;
  MemoryFormat suggest_memory_format() const;
  std::string toString() const;
  bool defined() const, is_cuda() const, is_cpu() const, is_sparse() const, is_complex() const, is_floating_point() const,
      is_pinned() const, is_contiguous(__anything = {}) const, is_non_overlapping_and_dense() const, requires_grad() const,
      is_same_size(const Tensor &) const, equal(const Tensor &) const;
  __ALLOCLINT_OPERATIONS(__ALLOCLINT_MEMBER)
  __ALLOCLINT_MEMBER(contiguous) __ALLOCLINT_MEMBER(to) __ALLOCLINT_MEMBER(toType) __ALLOCLINT_MEMBER(type_as)
  __ALLOCLINT_MEMBER(cpu) __ALLOCLINT_MEMBER(cuda) __ALLOCLINT_MEMBER(pin_memory) __ALLOCLINT_MEMBER(grad)
  __ALLOCLINT_MEMBER(view_as) __ALLOCLINT_MEMBER(expand_as) __ALLOCLINT_MEMBER(resize_as_) __ALLOCLINT_MEMBER(exp)
  __ALLOCLINT_MEMBER(log) __ALLOCLINT_MEMBER(pow) __ALLOCLINT_MEMBER(sqrt) __ALLOCLINT_MEMBER(floor) __ALLOCLINT_MEMBER(tanh)
  __ALLOCLINT_MEMBER(zero_) __ALLOCLINT_MEMBER(fill_) __ALLOCLINT_MEMBER(copy_) __ALLOCLINT_MEMBER(add_) __ALLOCLINT_MEMBER(sub_)
  __ALLOCLINT_MEMBER(mul_) __ALLOCLINT_MEMBER(div_) __ALLOCLINT_MEMBER(addmm_) __ALLOCLINT_MEMBER(clamp_)
  __ALLOCLINT_MEMBER(masked_fill_) __ALLOCLINT_MEMBER(index_put_) __ALLOCLINT_MEMBER(index_add_) __ALLOCLINT_MEMBER(scatter_)
  __ALLOCLINT_MEMBER(squeeze_) __ALLOCLINT_MEMBER(unsqueeze_) __ALLOCLINT_MEMBER(transpose_) __ALLOCLINT_MEMBER(uniform_)
  __ALLOCLINT_MEMBER(abs_) __ALLOCLINT_MEMBER(addcmul_) __ALLOCLINT_MEMBER(baddbmm_) __ALLOCLINT_MEMBER(bernoulli_)
  __ALLOCLINT_MEMBER(clamp_max_) __ALLOCLINT_MEMBER(clamp_min_) __ALLOCLINT_MEMBER(exp_) __ALLOCLINT_MEMBER(index_copy_)
  __ALLOCLINT_MEMBER(index_fill_) __ALLOCLINT_MEMBER(log_) __ALLOCLINT_MEMBER(masked_scatter_) __ALLOCLINT_MEMBER(neg_)
  __ALLOCLINT_MEMBER(normal_) __ALLOCLINT_MEMBER(pow_) __ALLOCLINT_MEMBER(random_) __ALLOCLINT_MEMBER(relu_)
  __ALLOCLINT_MEMBER(requires_grad_) __ALLOCLINT_MEMBER(scatter_add_) __ALLOCLINT_MEMBER(set_) __ALLOCLINT_MEMBER(sigmoid_)
  __ALLOCLINT_MEMBER(sqrt_) __ALLOCLINT_MEMBER(t_) __ALLOCLINT_MEMBER(cos) __ALLOCLINT_MEMBER(sin) __ALLOCLINT_MEMBER(round)
  __ALLOCLINT_MEMBER(relu) __ALLOCLINT_MEMBER(unfold)
  Tensor max() const, min() const, operator[](__anything) const, operator-() const;
  Tensor &operator+=(__anything), &operator-=(__anything), &operator*=(__anything), &operator/=(__anything), &operator=(const Scalar &) &&;
  std::tuple<Tensor, Tensor> max(int64_t dim, bool = false) const, min(int64_t dim, bool = false) const,
      sort(__ALLOCLINT_FOUR) const, topk(__ALLOCLINT_FOUR) const;
  std::vector<Tensor> chunk(__ALLOCLINT_FOUR) const, split(__ALLOCLINT_FOUR) const, unbind(__ALLOCLINT_FOUR) const;
};
using TensorBase = Tensor;
using TensorList = ArrayRef<Tensor>;
#define __ALLOCLINT_OPERATOR(op) Tensor operator op(const Tensor &, const Tensor &), operator op(const Tensor &, double), operator op(double, const Tensor &);
__ALLOCLINT_OPERATOR(+) __ALLOCLINT_OPERATOR(-) __ALLOCLINT_OPERATOR(*) __ALLOCLINT_OPERATOR(/) __ALLOCLINT_OPERATOR(<)
__ALLOCLINT_OPERATOR(>) __ALLOCLINT_OPERATOR(<=) __ALLOCLINT_OPERATOR(>=) __ALLOCLINT_OPERATOR(==) __ALLOCLINT_OPERATOR(!=)
__ALLOCLINT_OPERATIONS(__ALLOCLINT_FUNCTION)
__ALLOCLINT_FUNCTION(empty_like) __ALLOCLINT_FUNCTION(zeros_like) __ALLOCLINT_FUNCTION(ones_like) __ALLOCLINT_FUNCTION(full_like)
__ALLOCLINT_FUNCTION(rand_like) __ALLOCLINT_FUNCTION(randn_like) __ALLOCLINT_FUNCTION(exp) __ALLOCLINT_FUNCTION(log)
__ALLOCLINT_FUNCTION(sqrt) __ALLOCLINT_FUNCTION(tanh) __ALLOCLINT_FUNCTION(relu) __ALLOCLINT_FUNCTION(elu)
__ALLOCLINT_FUNCTION(sum_out) __ALLOCLINT_FUNCTION(mm_out) __ALLOCLINT_FUNCTION(addmm_out)
Tensor empty(IntArrayRef size, __ALLOCLINT_FOUR), zeros(IntArrayRef size, __ALLOCLINT_FOUR), ones(IntArrayRef size, __ALLOCLINT_FOUR),
    full(IntArrayRef size, __ALLOCLINT_FOUR), rand(IntArrayRef size, __ALLOCLINT_FOUR), randn(IntArrayRef size, __ALLOCLINT_FOUR),
    empty_strided(IntArrayRef size, IntArrayRef stride, __anything = {}), randint(int64_t high, IntArrayRef size, TensorOptions = {}),
    randint(int64_t low, int64_t high, IntArrayRef size, TensorOptions = {}), randperm(int64_t n, __ALLOCLINT_FOUR),
    eye(int64_t n, TensorOptions = {}), eye(int64_t n, int64_t m, TensorOptions = {}),
    from_blob(void *data, IntArrayRef size, __ALLOCLINT_FOUR), cat(TensorList, int64_t = 0), stack(TensorList, int64_t = 0),
    arange(__ALLOCLINT_FOUR), linspace(__ALLOCLINT_FOUR), tensor(__ALLOCLINT_FOUR), scalar_tensor(__ALLOCLINT_FOUR);
std::tuple<Tensor, Tensor> sort(const Tensor &, __ALLOCLINT_FOUR);
Device device_of(const Tensor &);

struct TensorArg { TensorArg(const Tensor &, const char *name, int position); };
using CheckedFrom = const char *;
void checkAllSameGPU(CheckedFrom, ArrayRef<TensorArg>), checkAllSameType(CheckedFrom, ArrayRef<TensorArg>),
    checkAllContiguous(CheckedFrom, ArrayRef<TensorArg>), checkSameGPU(__ALLOCLINT_FOUR), checkSameType(__ALLOCLINT_FOUR);
struct Context { void alertNotDeterministic(__anything) const; bool deterministicAlgorithms() const; };
Context &globalContext();
struct NoGradGuard {};
namespace internal { constexpr int64_t GRAIN_SIZE = 32768; }
int get_num_threads(), get_thread_num();
template <class F> void parallel_for(int64_t begin, int64_t end, int64_t grain, const F &work) { work(begin, end); }
template <class T> C10_HOST_DEVICE T ceil_div(T a, T b);
template <class T, bool OnGpu> using acc_type = typename std::conditional<(sizeof(T) < 4), float, T>::type;
template <class T> using opmath_type = acc_type<T, true>;
namespace indexing { struct Slice { Slice(__ALLOCLINT_FOUR); }; extern const Slice None, Ellipsis; }
namespace native { bool canUse32BitIndexMath(const Tensor &, int64_t most = INT32_MAX); }

namespace cuda {
using namespace c10::cuda;
cudaDeviceProp *getCurrentDeviceProperties(), *getDeviceProperties(int64_t device);
cublasContext *getCurrentCUDABlasHandle();
int warp_size();
template <class T> C10_HOST_DEVICE T ATenCeilDiv(T a, T b);
namespace detail { using native::canUse32BitIndexMath; }
} // namespace cuda
} // namespace at

struct THCState;
cudaStream_t THCState_getCurrentStream(THCState *);
template <class T, class U> __device__ T gpuAtomicAdd(T *address, U value);
template <class T, class U> __device__ void gpuAtomicAddNoReturn(T *address, U value);

namespace torch {
using namespace at;
using Dtype = ScalarType;
constexpr Dtype kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf, kFloat32 = kFloat,
    kFloat64 = kDouble, kU8 = kByte, kI8 = kChar, kI16 = kShort, kI32 = kInt, kI64 = kLong, kF16 = kHalf, kF32 = kFloat, kF64 = kDouble;
struct Library {
  template <class... T> Library &def(T &&...) { return *this; }
  template <class... T> Library &impl(T &&...) { return *this; }
  template <class... T> Library &op(T &&...) { return *this; }
  Library &doc(), &attr(const char *), &def_submodule(__ALLOCLINT_FOUR);
  template <class T> Library &operator=(const T &);
};
using RegisterOperators = Library;
namespace autograd {
using Variable = Tensor;
using variable_list = std::vector<Tensor>;
using tensor_list = variable_list;
struct __saved {
  template <class T> void operator=(const T &);
  int64_t toInt() const; double toDouble() const; bool toBool() const; Tensor toTensor() const;
  std::vector<int64_t> toIntList() const, toIntVector() const;
};
struct AutogradContext {
  struct { __saved &operator[](const char *); } saved_data;
  void save_for_backward(variable_list), mark_non_differentiable(const variable_list &), mark_dirty(const variable_list &);
  variable_list get_saved_variables() const;
};
template <class Self> struct Function {
  template <class S = Self, class... T> static auto apply(T &&...arguments) -> decltype(S::forward(nullptr, arguments...)) {
    return S::forward(nullptr, arguments...);
  }
};
} // namespace autograd
} // namespace torch

namespace pybind11 {
using module = torch::Library;
using module_ = torch::Library;
struct arg { arg(const char *); template <class T> arg &operator=(const T &); };
struct gil_scoped_release {};
template <class T> struct call_guard {};
} // namespace pybind11
