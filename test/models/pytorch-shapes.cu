// RUN: %marked %s
#include <ATen/ATen.h>
#include <ATen/AccumulateType.h>
#include <ATen/Dispatch.h>

void views(const at::Tensor &x, void *data, int a, int b, int c) {
  x.view({a * b * c}); // BUG: cuda-index-overflow
  x.view({-1, a * b * c}); // BUG
  x.reshape({a * b * c, 2}); // BUG
  at::reshape(x, {a * b * c}); // BUG
  x.expand({a * b * c, 4}); // BUG
  x.narrow(0, a * b * c, 4); // BUG
  x.slice(0, 0, a * b * c); // BUG
  x.select(0, a * b * c); // BUG
  x.as_strided({2, 2}, {a * b * c, 1}); // BUG
  at::from_blob(data, {a * b * c}, x.options()); // BUG
  at::from_blob(data, {2, 4}, {a * b * c, 1}, x.options()); // BUG
  x.view({a, b, c});
  x.view({a * b, c});
}

at::Tensor sides_from_a_list(const at::Tensor &x) {
  const auto sizes = x.sizes();
  const int rows = sizes[0], heads = sizes[1], depth = x.sizes()[2];
  x.reshape({rows, heads * depth});
  return x.reshape({rows * heads * depth}); // BUG
}

void ranges(const at::Tensor &x, int a, int b, int c) {
  at::arange(a * b * c, x.options()); // BUG
  at::arange(0, a * b * c); // BUG
  at::arange(0, a, b, at::kCUDA);
  at::linspace(0, 1, a * b * c); // BUG
  at::empty_symint({a * b * c}, x.options()); // BUG
}

__global__ void fill(float *x, int width) { x[blockIdx.x * width + threadIdx.x] = 1; } // BUG: allocated here
void through_a_view(const at::Tensor &like, int height, int width) {
  at::Tensor out = like.new_empty({height, width});
  fill<<<height, 256>>>(out.view({-1}).data_ptr<float>(), width);
}

void guard_outlives_a_view(const at::Tensor &x, void **copy) {
  TORCH_CHECK(x.numel() < (1 << 28), "no semicolon follows")
  x.view({-1});
  int bytes = x.numel() * 4;
  cudaMalloc(copy, bytes);
}

template <class Index> __global__ void gather(float *to, const Index *rows, Index width) {
  to[rows[blockIdx.x] * width + threadIdx.x] = 0; // BUG: 'unsigned int'
}
void either_index(const at::Tensor &rows, int64_t height, int width) {
  at::Tensor to = at::empty({height, width});
  AT_DISPATCH_INDEX_TYPES(rows.scalar_type(), "gather", [&] {
    gather<index_t><<<64, 256>>>(to.data_ptr<float>(), rows.data_ptr<index_t>(), width);
  });
}

__global__ void turn(c10::complex<float> *z, float by) {
  c10::complex<float> &own = z[threadIdx.x];
  own = by * std::conj(own) + std::exp(own) / c10::complex<float>(0, std::abs(own));
  own *= own.real();
}

__device__ bool halves(at::Half a, at::Half b) { return a * b + 1 < 2.0f * -a; }
static_assert(std::is_same<decltype(at::Half() * 2), at::Half>::value, "");
static_assert(std::is_same<at::acc_type<int16_t, true>, int64_t>::value, "");
static_assert(std::is_same<at::acc_type<at::Half, true>, float>::value, "");
static_assert(c10::CppTypeToScalarType<int64_t>::value == at::kLong, "");
