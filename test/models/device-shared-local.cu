// nvcc accepts both qualifiers on a local variable. Clang does not.
// RUN: %bundled %s
// XFAIL: *

__global__ void kernel() {
  __device__ __shared__ float tile[32];
  tile[threadIdx.x] = 0;
}
