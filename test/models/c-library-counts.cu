// RUN: env ALLOCLINT_CUDA_PATH=none %marked %s
// RUN: %if cuda %{ %marked %s %}
#include <cublasLt.h>
#include <cudnn.h>
#include <curand.h>
#include <cusolverDn.h>
#include <mpi.h>
#include <nccl.h>

void narrow_products(float *x, void **made, int a, int b, int c) {
  ncclMemAlloc(made, a * b * c); // BUG: cuda-alloc
  ncclSend(x, a * b * c, ncclFloat, 1, nullptr, 0); // BUG: 'ncclSend'
  ncclSend(x, (size_t)a * b * c, ncclFloat, 1, nullptr, 0);
  curandGenerateNormal(nullptr, x, a * b * c, 0, 1); // BUG: 'curandGenerateNormal'
  curandSetPseudoRandomGeneratorSeed(nullptr, a * b * c);
  cublasLtMatrixLayoutCreate(nullptr, CUDA_R_32F, 1, a * b * c, 1); // BUG
  const int sides[] = {2, a, b, c};
  const int strides[] = {a * b * c, 1, 1, 1}; // BUG: 'cudnnSetTensorNdDescriptor'
  cudnnSetTensorNdDescriptor(nullptr, CUDNN_DATA_FLOAT, 4, sides, strides);
  MPI_File_write_at(nullptr, a * b * c, x, 1, MPI_FLOAT, MPI_STATUS_IGNORE); // BUG
}

void wide_counts(float *x, int *pivots, size_t rows, size_t columns) {
  const size_t n = rows * columns;
  cudaMemset(x, 0, n * sizeof(float));
  MPI_Allgather(x, n, MPI_FLOAT, x, 1, MPI_FLOAT, MPI_COMM_WORLD); // BUG: MPI_Allgather_c
  MPI_Allgather_c(x, n, MPI_FLOAT, x, n, MPI_FLOAT, MPI_COMM_WORLD);
  cudnnSetTensor4dDescriptor(nullptr, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, n); // BUG
  cusolverDnSgetrf(nullptr, n, 1, x, 1, x, pivots, pivots); // BUG: 'cusolverDnSgetrf'
  cusolverDnXpotrs(nullptr, nullptr, CUBLAS_FILL_MODE_LOWER, n, 1, CUDA_R_32F, x, n, CUDA_R_32F, x, n, pivots);
}
