// HIP needs no ROCm installation.
// RUN: %bundled %s -Werror

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

template <class T, int Step> __global__ void fill(T *data) {
  data[hipBlockIdx_x * blockDim.x + threadIdx.x] = __shfl_down(sqrtf(Step), 1);
  __syncthreads();
}

size_t run(int n, hipStream_t stream) {
  float *device, *host;
  hipDeviceProp_t properties;
  hipGetDeviceProperties(&properties, 0);
  if (hipMalloc(&device, sizeof(float) * max(n, 1)) == hipErrorOutOfMemory)
    return 0;
  hipHostMalloc(&host, n, hipHostMallocDefault);
  hipMemcpyHtoD(device, host, n);
  fill<float, 1><<<1, n, 0, stream>>>(device);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<float, 2>), dim3(1), dim3(n), 0, 0, device);
  return properties.totalGlobalMem;
}
