// RUN: %marked %s
#include <ggml-backend.h>
#include <ggml.h>

void graph(ggml_context *context, ggml_backend_t backend, int a, int b, int c) {
  ggml_tensor *x = ggml_new_tensor_2d(context, GGML_TYPE_F32, a * b * c, 2); // BUG
  ggml_new_tensor_3d(context, GGML_TYPE_F32, a, b, c);
  ggml_view_1d(context, x, a, a * b * c); // BUG
  ggml_backend_alloc_buffer(backend, a * b * c * sizeof(float)); // BUG
}

__global__ void zero(float *x, int n) {
  size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < n) x[i] = 0;
}
__global__ void zero_rows(float *x, int rows, int columns) { x[(blockIdx.x * rows + blockIdx.y) * columns] = 0; } // BUG
void operation(ggml_tensor *dst) {
  const int n = ggml_nelements(dst); // BUG: high risk
  zero<<<(n + 255) / 256, 256>>>((float *)dst->data, n);
  GGML_TENSOR_LOCALS(int64_t, ne, dst, ne)
  const int rows = ne1, columns = ne0;
  zero_rows<<<dim3(ne2, 64), 1>>>((float *)dst->data, rows, columns);
}
