// REQUIRES: cuda
// RUN: %check %s -- --cuda-path=%cuda -isystem %cuda/include/cccl -idirafter %root/integration/support/removed -DCUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cub/util_allocator.cuh>
#include <cuda.h>
#include <cuda_runtime.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

void runtime(float **p, cudaPitchedPtr *v, cudaArray_t *array, cudaStream_t s, int a, int b) {
  cudaMalloc(p, a * b * sizeof(float)); // WARN: 8 GiB
  cudaMallocAsync(p, a * b, s); // WARN
  cudaMallocManaged(p, a * b); // WARN
  cudaMemcpyAsync(p, p, a * b, cudaMemcpyDefault, s); // WARN: [cuda-copy-size-overflow]
  cudaMalloc3D(v, make_cudaExtent(a * b * sizeof(float), 1, 1)); // WARN: a row
  cudaMalloc3DArray(array, nullptr, make_cudaExtent(a * b, 1, 1)); // WARN: elements
  cudaMemcpy3DParms copy = {0};
  copy.srcPtr = make_cudaPitchedPtr(p, a * b * 4, 1, 1); // WARN: [cuda-copy-size-overflow]
  cudaMemcpy3D(&copy);
}

void driver(CUdeviceptr *d, CUarray *array, void *host, int a, int b) {
  cuMemAlloc(d, a * b); // WARN
  cuMemcpyHtoD(*d, host, a * b); // WARN
  CUDA_ARRAY_DESCRIPTOR shape = {};
  shape.Height = a * b; // WARN: rows
  cuArrayCreate(array, &shape);
}

void libraries(cub::CachingDeviceAllocator &pool, void **p, int a, int b) {
  thrust::device_vector<double> v(a * b); // WARN: 16 GiB{{.*}}[cuda-alloc-size-overflow]
  v.resize(a * b); // WARN: 16 GiB{{.*}}[cuda-alloc-size-overflow]
  thrust::device_vector<int> filled(8, a * b);
  thrust::host_vector<float> h(a * b); // WARN: [cuda-host-size-overflow]
  h.resize(a * b); // WARN: [cuda-host-size-overflow]
  thrust::device_malloc<float>(a * b); // WARN: 8 GiB
  thrust::device_malloc(a * b); // WARN: 2 GiB
  pool.DeviceAllocate(p, a * b); // WARN
  pool.DeviceAllocate(a * b, p, 64);
}
