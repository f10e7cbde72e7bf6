#include <cuda_runtime.h>
#include <stdlib.h>

// The release did not take a texture's size or the heap's limit for a size.
void upload(float *device, float *host, int w, int h, cudaTextureObject_t *texture) {
  cudaResourceDesc view = {};
  view.res.linear.sizeInBytes = w * h * sizeof(float);
  cudaCreateTextureObject(texture, &view, nullptr, nullptr);
  cudaMemcpy(device, host, w * h * sizeof(float), cudaMemcpyHostToDevice);
}

void *reserve(int w, int h) {
  size_t bytes = w * h * sizeof(float);
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, bytes);
  return malloc(bytes);
}
