// RUN: %marked %s
#include <ATen/ATen.h>
#include <ATen/Dispatch.h>
#include <ATen/native/CanUse32BitIndexMath.h>
#include <vector>

at::Tensor factories(const at::Tensor &like, int a, int b, int c) {
  at::empty({a * b * c}, like.options()); // BUG: 2147483648 elements
  at::zeros({4, a * b * c}); // BUG
  at::full(a * b * c, 1.0, like.options()); // BUG
  at::randint(a * b * c, {4});
  at::randint(10, {a * b * c}); // BUG
  like.new_empty({a * b * c, 2}); // BUG
  like.resize_({a * b * c}); // BUG
  std::vector<int64_t> sides = {a * b * c, 2}; // BUG
  at::ones(sides);
  return at::empty({a, b, c}, like.options());
}

at::Tensor checked(int a, int b, int c) {
  TORCH_CHECK(a > 0 && a <= 1024 && b > 0 && b <= 1024, "too large: ", a);
  TORCH_CHECK(c > 0 && c <= 1024);
  return at::empty({a * b * c});
}

void dispatched(at::Tensor x, int a, int b, int c) {
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "clear", [&] {
    cudaMemset(x.data_ptr<scalar_t>(), 0, a * b * c * sizeof(scalar_t)); // BUG
  });
}

void element_count(const at::Tensor &x, void **copy) {
  int bytes = x.numel() * 4; // BUG
  cudaMalloc(copy, bytes);
}

void element_count_checked(const at::Tensor &x, void **copy) {
  TORCH_CHECK(x.numel() < (1 << 28));
  int bytes = x.numel() * 4;
  int row_bytes = x.size(1) * 4;
  cudaMalloc(copy, bytes);
  cudaMalloc(copy + 1, row_bytes);
}

__global__ void scale(float *x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) x[i] *= 2;
}
void scale_all(at::Tensor x) {
  scale<<<1024, 256>>>(x.data_ptr<float>(), x.numel()); // BUG: cuda-index-overflow
}

__global__ void shift(float *x, int64_t n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x; // BUG: compared with a 64-bit value
  if (i < n) x[i] += 1;
}
__global__ void negate(float *x, int n) {
  size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < n) x[i] = -x[i];
}
at::Tensor each_element(at::Tensor x) {
  shift<<<(x.numel() + 255) / 256, 256>>>(x.data_ptr<float>(), x.numel());
  int n = x.numel(); // BUG
  negate<<<(n + 255) / 256, 256>>>(x.data_ptr<float>(), n);
  int rows = x.size(0);
  return at::empty({rows, 3});
}

#define VOLUME_KERNEL(name) __global__ void name(float *x, int planes, int rows, int columns)
VOLUME_KERNEL(any_size) { x[(blockIdx.x * rows + blockIdx.y) * columns + threadIdx.x] = 0; } // BUG
VOLUME_KERNEL(guarded) { x[(blockIdx.x * rows + blockIdx.y) * columns + threadIdx.x] = 0; }
VOLUME_KERNEL(accessed) { x[(blockIdx.x * rows + blockIdx.y) * columns + threadIdx.x] = 0; }
void clear(const at::Tensor &x, const at::Tensor &y) {
  int planes = x.size(0), rows = x.size(1), columns = x.size(2);
  any_size<<<dim3(planes, 64), 256>>>(x.data_ptr<float>(), planes, rows, columns);
  TORCH_CHECK(at::native::canUse32BitIndexMath(x));
  guarded<<<dim3(planes, 64), 256>>>(x.data_ptr<float>(), planes, rows, columns);
  y.packed_accessor32<float, 3>();
  accessed<<<dim3(planes, 64), 256>>>(y.data_ptr<float>(), planes, rows, columns);
}

__global__ void fill(float *x, int width) { x[blockIdx.x * width + threadIdx.x] = 1; } // BUG: allocated here
at::Tensor made_here(int height, int width) {
  at::Tensor out = at::empty({height, width});
  fill<<<height, 256>>>(out.data_ptr<float>(), width);
  return out;
}

VOLUME_KERNEL(dispatched) { x[(blockIdx.x * rows + blockIdx.y) * columns + threadIdx.x] = 0; }
void clear_any_type(const at::Tensor &x, int planes, int rows, int columns) {
  TORCH_CHECK(at::native::canUse32BitIndexMath(x));
  AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "clear", [&] {
    dispatched<<<dim3(planes, 64), 256>>>(x.data_ptr<float>(), planes, rows, columns);
  });
}
