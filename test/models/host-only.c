// C and C++ files that call the runtime and the driver.
// RUN: %bundled %s -Werror -std=gnu99
// RUN: %bundled %s -Werror -x c++ -std=c++98

#include <cuda.h>
#include <cuda_runtime.h>

#ifdef __CUDACC__
#error "a host compiler does not define this"
#endif

int allocate(void **buffer, size_t bytes) {
  struct cudaDeviceProp device;
  struct cudaPitchedPtr volume;
  CUdeviceptr address;
  cudaGetDeviceProperties(&device, 0);
  cudaMalloc3D(&volume, make_cudaExtent(bytes, 1, 1));
  if (cudaMalloc(buffer, bytes) != cudaSuccess || cuMemAlloc(&address, bytes))
    return 0;
  cudaThreadSynchronize();
  return device.clockRate;
}
