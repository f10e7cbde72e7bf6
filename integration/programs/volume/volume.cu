#include "Elements.h"
#include "Harness.h"
#include "volume.h"

static __device__ int offsetOf(const Volume &volume, int x, int y, int z) {
  return (z * volume.ny + y) * volume.pitch + x;
}

__global__ void fillKernel(Volume volume) {
  int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  if (x >= volume.nx || y >= volume.ny)
    return;
  size_t index = (size_t{blockIdx.z} * volume.ny + y) * volume.nx + x;
  volume.voxels[offsetOf(volume, x, y, blockIdx.z)] = index % Period;
}

Volume createVolume(int nx, int ny, int nz) {
  cudaPitchedPtr memory;
  CHECK(cudaMalloc3D(&memory, make_cudaExtent(nx, ny, nz)));
  return {(unsigned char *)memory.ptr, nx, ny, nz, (int)memory.pitch};
}

void fill(const Volume &volume) {
  if (volume.nz > 65535)
    fail("too many layers");
  dim3 grid((volume.nx + 31) / 32, (volume.ny + 7) / 8, volume.nz);
  fillKernel<<<grid, dim3(32, 8)>>>(volume);
}
