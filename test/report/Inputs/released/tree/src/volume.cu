#include "../include/volume.h"

namespace imaging {
Volume::Volume(int width, int height, int depth) : width(width), height(height), depth(depth) {
  cudaMalloc(&voxels, width * height * depth * sizeof(float));
}

void Volume::download(float *host) const {
  int bytes = sizeof(float) * width * height * depth;
  cudaMemcpy(host, voxels, bytes, cudaMemcpyDeviceToHost);
}
} // namespace imaging

extern "C" void *device_bytes(size_t bytes) {
  void *buffer;
  cudaMalloc(&buffer, bytes);
  return buffer;
}

void *takeEverything() {
  size_t available, total;
  cudaMemGetInfo(&available, &total);
  void *pool;
  cudaMalloc(&pool, available);
  return pool;
}
