// Views of a PyTorch tensor with a subscript for each side.
#pragma once
#include "__options.h"

namespace at {
using namespace c10;
template <class T> struct DefaultPtrTraits { using PtrType = T *; };
template <class T> struct RestrictPtrTraits { using PtrType = T *__restrict__; };

#define __ALLOCLINT_ACCESSOR_OF class T, size_t N, template <class> class Traits = ::at::DefaultPtrTraits
#define __ALLOCLINT_ACCESSOR(name) \
  template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> struct name##Base { \
    using PtrType = typename Traits<T>::PtrType; \
    template <class Given> C10_HOST_DEVICE name##Base(PtrType data, const Given *sizes, const Given *strides); \
    C10_HOST_DEVICE Index size(Index) const, stride(Index) const; \
    C10_HOST_DEVICE T *data() const; \
  protected: \
    PtrType data_; \
    Index sizes_[N], strides_[N]; \
  }; \
  template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> struct name : name##Base<T, N, Traits, Index> { \
    template <class Given> C10_HOST_DEVICE name(T *data, const Given *sizes, const Given *strides); \
    C10_HOST_DEVICE typename std::conditional<N == 1, T &, TensorAccessor<T, N - 1, Traits, Index>>::type operator[](Index) const; \
    name transpose(Index, Index) const; \
  };
__ALLOCLINT_ACCESSOR(TensorAccessor)
__ALLOCLINT_ACCESSOR(GenericPackedTensorAccessor)
template <__ALLOCLINT_ACCESSOR_OF, class Index = int64_t> using PackedTensorAccessor = GenericPackedTensorAccessor<T, N, Traits, Index>;
template <__ALLOCLINT_ACCESSOR_OF> using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, N, Traits, int32_t>;
template <__ALLOCLINT_ACCESSOR_OF> using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, N, Traits, int64_t>;
} // namespace at
