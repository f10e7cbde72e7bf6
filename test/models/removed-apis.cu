// Code written for the CUDA of years ago.
// RUN: %bundled %s -Werror

texture<float, 2, cudaReadModeElementType> image;
texture<uchar4, cudaTextureType1D, cudaReadModeNormalizedFloat> colours;
texture<int> indices;
surface<void, 2> canvas;

// Older hardware lacked these, so projects define them.
__device__ double atomicAdd(double *address, double value) { return *address += value; }
template <class T> __device__ T __ldg(const T *address) { return *address; }

struct Cell { int id; };

__global__ void sample(double *sum, const Cell *cell) {
  register int i = tex1Dfetch(indices, __mul24(blockIdx.x, 2));
  const float4 colour = tex1Dfetch(colours, __ldg(cell).id);
  atomicAdd(sum, tex2D(image, 0.5f, 0.5f) + __shfl_down(colour.x, 1));
  surf2Dwrite(saturate(colour.y), canvas, i, 0);
}

int setUp(float *data, cudaArray *array, int n) throw(int) {
  cudaDeviceProp device;
  cudaGetDeviceProperties(&device, 0);
  image.filterMode = cudaFilterModeLinear;
  image.addressMode[0] = cudaAddressModeClamp;
  cudaBindTextureToArray(image, array, cudaCreateChannelDesc<float>());
  cudaBindTexture(0, indices, data, n * sizeof(int));
  cudaUnbindTexture(indices);
  cudaMemPrefetchAsync(data, 4, 0);
  cudaThreadSynchronize();
  const unsigned narrowed[] = {n};
  return device.clockRate + device.deviceOverlap + device.memoryClockRate +
         device.computeMode + device.kernelExecTimeoutEnabled + narrowed[0];
}
