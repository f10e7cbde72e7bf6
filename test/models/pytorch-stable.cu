// RUN: %marked %s
#include <torch/csrc/stable/library.h>
#include <torch/csrc/stable/ops.h>
#include <torch/csrc/stable/tensor.h>
#include <torch/headeronly/core/Dispatch.h>

using torch::headeronly::ScalarType;
using torch::stable::Tensor;

void shapes(Tensor &x, int a, int b, int c) {
  torch::stable::empty({a * b * c}, ScalarType::Float, std::nullopt, x.device()); // BUG
  torch::stable::new_zeros(x, {2, a * b * c}); // BUG: 4294967296 elements
  torch::stable::view(x, {a * b * c}); // BUG
  torch::stable::narrow(x, 0, 0, a * b * c); // BUG
  torch::stable::new_empty(x, {a, b, c});
}

__global__ void zero(float *x, int n) {
  size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < n) x[i] = 0;
}
void any_size(const Tensor &x) {
  THO_DISPATCH_SWITCH(x.scalar_type(), "zero", THO_DISPATCH_CASE(ScalarType::Float, [&] {
    int n = x.numel(); // BUG: high risk
    zero<<<(n + 255) / 256, 256>>>(x.mutable_data_ptr<scalar_t>(), n);
  }));
}
void checked(const Tensor &x) {
  STD_TORCH_CHECK(x.numel() < (1 << 30), "too large");
  int n = x.numel();
  zero<<<(n + 255) / 256, 256>>>(static_cast<float *>(x.data_ptr()), n);
}

STABLE_TORCH_LIBRARY_IMPL(example, CUDA, m) { m.impl("any_size", TORCH_BOX(&any_size)); }
