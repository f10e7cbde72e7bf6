// PyTorch's tensors, as an extension uses them. Sizes have their true types.
// Most other functions take any arguments.
#pragma once
#include "__dispatch.h"
#include "__accessors.h"
#include <mutex>

struct cublasContext;
namespace at {
struct DeprecatedTypeProperties { operator ScalarType() const; ScalarType scalarType() const; bool is_cuda() const; };

// Operations that are both members and functions, and yield a tensor.
#define __ALLOCLINT_OPERATIONS(each) \
  each(abs) each(add) each(addmm) each(all) each(amax) each(any) each(argmax) each(argsort) each(baddbmm) \
  each(bmm) each(ceil) each(clamp) each(clamp_max) each(clamp_min) each(clone) each(cumsum) each(detach) each(div) each(eq) \
  each(flatten) each(flip) each(gather) each(ge) each(gt) each(index) each(index_select) each(le) each(lt) each(masked_fill) \
  each(masked_select) each(matmul) each(mean) each(mm) each(mul) each(ne) each(neg) each(nonzero) each(norm) \
  each(permute) each(prod) each(sigmoid) each(softmax) each(squeeze) each(sub) \
  each(sum) each(t) each(transpose) each(unsqueeze) each(where) \
  each(addcmul) each(amin) each(argmin) each(bernoulli) each(bincount) each(bitwise_and) each(bitwise_not) \
  each(bitwise_or) each(cumprod) each(diag) each(dot) each(floor_divide) each(index_add) each(logical_and) \
  each(logical_not) each(logical_or) each(log_softmax) each(maximum) each(minimum) each(multinomial) each(reciprocal) \
  each(repeat_interleave) each(roll) each(rsqrt) each(scatter) each(scatter_add) each(sign) each(square) each(tril) \
  each(isinf) each(isnan) each(triu) each(true_divide) each(var)
#define __ALLOCLINT_MEMBER(name) Tensor name(__ALLOCLINT_FOUR, __anything = {}) const;
#define __ALLOCLINT_FUNCTION(name) Tensor name(const Tensor &, __ALLOCLINT_FOUR);

struct Tensor {
  int64_t size(int64_t dim) const, stride(int64_t dim) const, numel() const, dim() const, ndimension() const,
      element_size() const, storage_offset() const, get_device() const;
  size_t nbytes() const, itemsize() const;
  IntArrayRef sizes() const, strides() const;
  SymInt sym_size(int64_t dim) const, sym_stride(int64_t dim) const, sym_numel() const;
  SymIntArrayRef sym_sizes() const, sym_strides() const;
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
  template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> PackedTensorAccessor<T, N, Traits, Index> packed_accessor() const;
  template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> PackedTensorAccessor<T, N, Traits, Index> generic_packed_accessor() const;

  const Tensor &resize_(IntArrayRef size, __anything = {}) const;
  Tensor new_empty(IntArrayRef size, __anything = {}) const, new_zeros(IntArrayRef size, __anything = {}) const,
      new_ones(IntArrayRef size, __anything = {}) const, new_full(IntArrayRef size, __anything value, __anything = {}) const,
      new_empty_strided(IntArrayRef size, IntArrayRef stride, __anything = {}) const;
  Tensor view(IntArrayRef size) const, view(ScalarType) const, expand(IntArrayRef size, bool = false) const, repeat(IntArrayRef) const,
      reshape(IntArrayRef shape) const, view_symint(SymIntArrayRef size) const, reshape_symint(SymIntArrayRef shape) const,
      as_strided(IntArrayRef size, IntArrayRef stride, optional<int64_t> offset = nullopt) const,
      unflatten(int64_t dim, IntArrayRef sizes) const, unfold(int64_t dim, int64_t size, int64_t step) const,
      narrow(int64_t dim, int64_t start, int64_t length) const, select(int64_t dim, int64_t index) const,
      slice(int64_t dim = 0, optional<int64_t> start = nullopt, optional<int64_t> end = nullopt, int64_t step = 1) const;
  MaybeOwned<Tensor> expect_contiguous(__anything = {}) const;
  const Storage &storage() const;
  void record_stream(__anything) const, reset();

  ScalarType scalar_type() const;
  TypeMeta dtype() const;
  DeprecatedTypeProperties &type() const;
  TensorOptions options() const;
  Device device() const;
  Layout layout() const;
  MemoryFormat suggest_memory_format() const;
  std::string toString() const;
  bool defined() const, is_cuda() const, is_cpu() const, is_sparse() const, is_meta() const, is_mtia() const, has_storage() const, is_complex() const, is_floating_point() const,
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
  __ALLOCLINT_MEMBER(relu)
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
    empty_symint(SymIntArrayRef size, __ALLOCLINT_FOUR), zeros_symint(SymIntArrayRef size, __ALLOCLINT_FOUR),
    arange(const Scalar &end, TensorOptions = {}), arange(const Scalar &start, const Scalar &end, TensorOptions = {}),
    arange(const Scalar &start, const Scalar &end, const Scalar &step, TensorOptions = {}),
    linspace(const Scalar &start, const Scalar &end, int64_t steps, TensorOptions = {}),
    cat(TensorList, int64_t = 0), stack(TensorList, int64_t = 0), tensor(__ALLOCLINT_FOUR), scalar_tensor(__ALLOCLINT_FOUR);
// The options or the deleter of from_blob(), which a list of strides is not.
struct __not_a_list {
  __not_a_list();
  template <class T, class = typename std::enable_if<!std::is_convertible<T, IntArrayRef>::value>::type> __not_a_list(const T &) {}
};
Tensor from_blob(void *data, IntArrayRef sizes, __not_a_list = {}, __ALLOCLINT_FOUR),
    from_blob(void *data, IntArrayRef sizes, IntArrayRef strides, __ALLOCLINT_FOUR), reshape(const Tensor &, IntArrayRef shape),
    as_strided(const Tensor &, IntArrayRef size, IntArrayRef stride, optional<int64_t> offset = nullopt),
    narrow(const Tensor &, int64_t dim, int64_t start, int64_t length), select(const Tensor &, int64_t dim, int64_t index),
    slice(const Tensor &, int64_t dim = 0, optional<int64_t> start = nullopt, optional<int64_t> end = nullopt, int64_t step = 1);
std::tuple<Tensor, Tensor> sort(const Tensor &, __ALLOCLINT_FOUR);
optional<Device> device_of(const Tensor &), device_of(const optional<Tensor> &);

struct TensorArg { TensorArg(const Tensor &, const char *name, int position); };
using CheckedFrom = const char *;
void checkAllSameGPU(CheckedFrom, ArrayRef<TensorArg>), checkAllSameType(CheckedFrom, ArrayRef<TensorArg>),
    checkAllContiguous(CheckedFrom, ArrayRef<TensorArg>), checkSameGPU(__ALLOCLINT_FOUR), checkSameType(__ALLOCLINT_FOUR);
struct Context { void alertNotDeterministic(__anything) const; bool deterministicAlgorithms() const; };
Context &globalContext();
struct NoGradGuard {};
struct AutoDispatchBelowADInplaceOrView {};
namespace internal { constexpr int64_t GRAIN_SIZE = 32768; }
int get_num_threads(), get_thread_num();
template <class F> void parallel_for(int64_t begin, int64_t end, int64_t grain, const F &work) { work(begin, end); }
template <class T> C10_HOST_DEVICE T ceil_div(T a, T b);
template <class T> using opmath_type = typename std::conditional<std::is_class<T>::value && sizeof(T) < 4, float, T>::type;
template <class T, bool OnGpu>
using acc_type = typename std::conditional<std::is_integral<T>::value && !std::is_same<T, bool>::value, int64_t,
                                           typename std::conditional<!OnGpu && std::is_same<T, float>::value, double, opmath_type<T>>::type>::type;
struct PhiloxCudaState { bool captured_; };
struct Generator { std::mutex &mutex(); bool defined() const; template <class T> T *get() const; };
struct CUDAGeneratorImpl { std::mutex mutex_; PhiloxCudaState philox_cuda_state(uint64_t increment); uint64_t current_seed() const; };
template <class T> T *get_generator_or_default(__anything, const Generator &);
template <class T> T *check_generator(__anything);
namespace indexing { struct Slice { Slice(__ALLOCLINT_FOUR); }; extern const Slice None, Ellipsis; }
namespace native { bool canUse32BitIndexMath(const Tensor &, int64_t most = INT32_MAX); }

namespace cuda {
using namespace c10::cuda;
cudaDeviceProp *getCurrentDeviceProperties(), *getDeviceProperties(int64_t device);
cublasContext *getCurrentCUDABlasHandle();
int warp_size();
size_t getNumGPUs();
namespace philox { C10_HOST_DEVICE std::tuple<uint64_t, uint64_t> unpack(PhiloxCudaState); }
template <class T> C10_HOST_DEVICE T ATenCeilDiv(T a, T b);
namespace detail {
using native::canUse32BitIndexMath;
const Generator &getDefaultCUDAGenerator(DeviceIndex = -1);
} // namespace detail
} // namespace cuda
} // namespace at

struct THCState;
cudaStream_t THCState_getCurrentStream(THCState *);
template <class T, class U> __device__ T gpuAtomicAdd(T *address, U value);
template <class T, class U> __device__ void gpuAtomicAddNoReturn(T *address, U value);

#include "__torch.h"
