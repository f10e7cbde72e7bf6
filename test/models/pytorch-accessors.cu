// RUN: %marked %s
//
// No edit widens the library's arithmetic, and no probe can watch it.
// RUN: rm -rf %t && mkdir -p %t/tree/.git && cp %s %t/tree/a.cu && cd %t/tree
// RUN: not alloclint --fix --unsafe-fixes --whole-program . 2>&1 | grep "0 fixed, 2 left"
// RUN: diff a.cu %s
// RUN: alloclint --instrument=../probed . && not grep "ALLOCLINT_[V]ALUE" ../probed/a.cu
#include <ATen/ATen.h>
#include <ATen/native/CanUse32BitIndexMath.h>

template <class T> using Narrow = at::PackedTensorAccessor32<T, 3, at::RestrictPtrTraits>;
template <class T> Narrow<T> unchecked(const at::Tensor &x) {
  return x.generic_packed_accessor<T, 3, at::RestrictPtrTraits, int32_t>();
}

__global__ void any_size(Narrow<float> cells) {
  cells[blockIdx.x][1][threadIdx.x] = 0; // BUG: 'cells[blockIdx.x]' is computed in 'int'
  cells[blockIdx.x][2][threadIdx.x] = 0;
}
__global__ void by_hand(Narrow<int> cells) { cells[blockIdx.x][0][threadIdx.x] = 0; } // BUG: a 64-bit index type
__global__ void checked(Narrow<double> cells) { cells[blockIdx.x][0][threadIdx.x] = 0; }
__global__ void guarded(Narrow<short> cells) { cells[blockIdx.x][0][threadIdx.x] = 0; }
__global__ void wide(at::PackedTensorAccessor64<float, 3> cells) { cells[blockIdx.x][0][threadIdx.x] = 0; }

void clear(const at::Tensor &a, const at::Tensor &b, const at::Tensor &c, const at::Tensor &d) {
  any_size<<<64, 256>>>(unchecked<float>(a));
  wide<<<64, 256>>>(a.packed_accessor64<float, 3>());
  by_hand<<<64, 256>>>(Narrow<int>(b.data_ptr<int>(), b.sizes().data(), b.strides().data()));
  checked<<<64, 256>>>(c.packed_accessor32<double, 3, at::RestrictPtrTraits>());
  TORCH_CHECK(at::native::canUse32BitIndexMath(d));
  guarded<<<64, 256>>>(d.generic_packed_accessor<short, 3, at::RestrictPtrTraits, int32_t>());
}
