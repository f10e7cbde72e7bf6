// PyTorch's stable interface, which is independent of its version.
#pragma once
#include "../../../ATen/ATen.h"

#define STABLE_TORCH_LIBRARY TORCH_LIBRARY
#define STABLE_TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define STABLE_TORCH_LIBRARY_IMPL TORCH_LIBRARY_IMPL
#define TORCH_BOX(...) __VA_ARGS__

using StableIValue = uint64_t;
using AtenTensorHandle = struct AtenTensorOpaque *;
extern "C" int32_t aoti_torch_get_current_cuda_stream(int32_t device, void **stream);

namespace torch {
namespace headeronly {
using namespace c10;
using at::DefaultPtrTraits;
using at::RestrictPtrTraits;
template <class T> using HeaderOnlyArrayRef = ArrayRef<T>;
using IntHeaderOnlyArrayRef = IntArrayRef;
template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> using HeaderOnlyTensorAccessor = at::TensorAccessor<T, N, Traits, Index>;
template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> using HeaderOnlyGenericPackedTensorAccessor = at::PackedTensorAccessor<T, N, Traits, Index>;
} // namespace headeronly

namespace stable {
using c10::DeviceType;
using c10::Layout;
using c10::ScalarType;
using headeronly::IntHeaderOnlyArrayRef;
using DeviceIndex = int32_t;
namespace accelerator {
using stable::DeviceIndex;
struct DeviceGuard { explicit DeviceGuard(DeviceIndex); void set_index(DeviceIndex); };
struct Stream { int64_t id() const; void *nativeHandle() const; };
Stream getCurrentStream(DeviceIndex);
DeviceIndex getCurrentDeviceIndex();
} // namespace accelerator

struct Device {
  Device(DeviceType type, DeviceIndex index = -1);
  Device(const std::string &name);
  DeviceType type() const;
  DeviceIndex index() const;
  bool is_cuda() const, is_cpu() const, has_index() const, operator==(const Device &) const, operator!=(const Device &) const;
};

struct Tensor {
  Tensor();
  explicit Tensor(AtenTensorHandle);
  AtenTensorHandle get() const;
  int64_t size(int64_t dim) const, stride(int64_t dim) const, numel() const, dim() const, storage_offset() const;
  size_t element_size() const;
  IntArrayRef sizes() const, strides() const;
  void *data_ptr() const, *mutable_data_ptr() const;
  const void *const_data_ptr() const;
  template <class T> T *mutable_data_ptr() const;
  template <class T> const T *const_data_ptr() const;
  int8_t get_device() const;
  DeviceIndex get_device_index() const;
  ScalarType scalar_type() const;
  Device device() const;
  Layout layout() const;
  bool defined() const, is_cuda() const, is_cpu() const, is_contiguous() const;
};

Tensor empty(IntArrayRef size, __ALLOCLINT_FOUR, __anything = {}), full(IntArrayRef size, double value, __ALLOCLINT_FOUR),
    new_empty(const Tensor &, IntArrayRef size, __ALLOCLINT_FOUR), new_zeros(const Tensor &, IntArrayRef size, __ALLOCLINT_FOUR),
    reshape(const Tensor &, IntArrayRef shape), view(const Tensor &, IntArrayRef size),
    from_blob(void *data, IntArrayRef sizes, IntArrayRef strides, Device, ScalarType, __ALLOCLINT_FOUR),
    narrow(Tensor &, int64_t dim, int64_t start, int64_t length), select(const Tensor &, int64_t dim, int64_t index),
    to(const Tensor &, __ALLOCLINT_FOUR, __ALLOCLINT_FOUR);
__ALLOCLINT_FUNCTION(amax) __ALLOCLINT_FUNCTION(clone) __ALLOCLINT_FUNCTION(contiguous) __ALLOCLINT_FUNCTION(copy_)
__ALLOCLINT_FUNCTION(empty_like) __ALLOCLINT_FUNCTION(fill_) __ALLOCLINT_FUNCTION(flatten) __ALLOCLINT_FUNCTION(matmul)
__ALLOCLINT_FUNCTION(pad) __ALLOCLINT_FUNCTION(squeeze) __ALLOCLINT_FUNCTION(subtract) __ALLOCLINT_FUNCTION(sum)
__ALLOCLINT_FUNCTION(sum_out) __ALLOCLINT_FUNCTION(transpose) __ALLOCLINT_FUNCTION(unsqueeze) __ALLOCLINT_FUNCTION(zero_)
using at::parallel_for;
uint32_t get_num_threads();
} // namespace stable
} // namespace torch
