// What a GPU compiler must still take once it has probes.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define cudaMalloc hipMalloc
#define cudaFree hipFree
#define cudaDeviceReset hipDeviceReset
#endif

__host__ __device__ constexpr int area(int w, int h) { return w * h; }

template <class T, class Index> __global__ void fill(T *out, Index w, Index h) {
  __shared__ T tile[area(4, 4)];
  tile[threadIdx.x % 16] = T();
  auto at = [=](Index x, Index y) { return y * w + x; };
  for (Index i = blockIdx.x * blockDim.x + threadIdx.x; i < area(w, h); i += gridDim.x * blockDim.x)
    out[at(i % w, i / w)] = tile[0];
}

__global__ void __launch_bounds__(256) bounded(float *out, int w) {
  out[(blockIdx.y * blockDim.y + threadIdx.y) * w + threadIdx.x] = 1;
}

void run(int w, int h) {
  float *out;
  if (cudaMalloc(&out, area(w, h) * sizeof(float)))
    return;
  fill<<<(w * h + 255) / 256, 256>>>(out, w, h);
  bounded<<<dim3(1, (h + 15) / 16), dim3(16, 16)>>>(out, w);
  (void)cudaFree(out);
  (void)cudaDeviceReset();
}
