// RUN: env ALLOCLINT_CUDA_PATH=none %marked %s
// RUN: rm -rf %t && mkdir -p %t/.git && cp %s %t/counts.cu && cd %t
// RUN: env ALLOCLINT_CUDA_PATH=none not alloclint --diff counts.cu | FileCheck %s
// CHECK: {{^}}+ {{.*}}(heads) * m * k,
// CHECK: {{^}}+  cusparseCreateDnVec(vector, {{.*}}(a) * b * c,
#include <cub/device/device_reduce.cuh>
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <cufft.h>
#include <cusparse.h>

void vectors(cublasHandle_t blas, size_t count, float *x, float *y, const float *one) {
  cudaMemcpy(x, y, count * sizeof(float), cudaMemcpyDefault);
  cublasSaxpy(blas, count, one, x, 1, y, 1); // BUG: cublasSaxpy_64
  cublasSaxpy_64(blas, count, one, x, 1, y, 1);
}

void batches(cublasHandle_t blas, int m, int n, int k, int heads, float *a, const float *one) {
  cublasSgemmStridedBatched(blas, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, one, a, m,
                            heads * m * k, // BUG: cuda-index-overflow
                            a, k, (long long)heads * k * n, one, a, m, (long long)m * n, heads);
}

void transform(cufftHandle *plan, size_t count, float *x) {
  cudaMemset(x, 0, count * sizeof(float));
  cufftPlan1d(plan, count, CUFFT_R2C, 1); // BUG: cufftMakePlanMany64
}

void sparse(cusparseDnVecDescr_t *vector, float *x, int a, int b, int c) {
  cusparseCreateDnVec(vector, a * b * c, x, CUDA_R_32F); // BUG: cusparseCreateDnVec
  cusparseCreateDnVec(vector, (long long)a * b * c, x, CUDA_R_32F);
}

void reduce(void *scratch, size_t bytes, float *x, int a, int b, int c) {
  cub::DeviceReduce::Sum(scratch, bytes, x, x, a * b * c); // BUG: cuda-index-overflow
}
