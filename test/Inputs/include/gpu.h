/* Just enough of CUDA, HIP and libc for the plugin's tests to parse quickly. */
#pragma once
#include <stddef.h>
#include <stdint.h>

#ifdef __CUDA__
#include <stdlib.h>
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __constant__ __attribute__((constant))
#define __managed__ __device__
#define __host__ __attribute__((host))
#endif
#ifdef __cplusplus
extern "C" {
#endif

typedef struct cudaExtent { size_t width, height, depth; } cudaExtent;
typedef struct cudaPitchedPtr { void *ptr; size_t pitch, xsize, ysize; } cudaPitchedPtr;
typedef struct cudaMemcpy3DParms { cudaPitchedPtr srcPtr, dstPtr; cudaExtent extent; } cudaMemcpy3DParms;
typedef struct cudaDeviceProp { size_t totalGlobalMem; int multiProcessorCount; } cudaDeviceProp;
typedef struct int3 { int x, y, z; } int3;
typedef unsigned long long CUdeviceptr;

int cudaMalloc(void **, size_t);
int cudaMallocHost(void **, size_t);
int cudaMallocManaged(void **, size_t);
int cudaMallocPitch(void **, size_t *, size_t, size_t);
int cudaMalloc3D(cudaPitchedPtr *, cudaExtent);
int cudaMemcpy(void *, const void *, size_t, int);
int cudaMemcpy3D(const cudaMemcpy3DParms *);
int cudaMemset(void *, int, size_t);
int cudaMemGetInfo(size_t *, size_t *);
int cudaGetLastError(void);
cudaExtent make_cudaExtent(size_t, size_t, size_t);
#define cuMemAlloc cuMemAlloc_v2
#define cuMemsetD32 cuMemsetD32_v2_ptds
int cuMemAlloc(CUdeviceptr *, size_t);
int cuMemsetD32(CUdeviceptr, unsigned, size_t);
int hipMalloc(void **, size_t);
int hipHostMalloc(void **, size_t, unsigned);

#ifdef __cplusplus
}
struct dim3 {
  unsigned x, y, z;
#ifdef __CUDA__
  __host__ __device__
#endif
  dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};
template <class T> int cudaMalloc(T **, size_t);
extern "C" int cudaConfigureCall(dim3, dim3, size_t = 0, void * = 0);
extern "C" int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);
#ifdef __CUDA__
struct uint3 { unsigned x, y, z; };
#ifdef CLANGS_BUILTINS
#include <__clang_cuda_builtin_vars.h>
#else
extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
__device__ const int warpSize = 32;
#endif
#endif
struct cudaLaunchConfig_t { dim3 gridDim, blockDim; size_t dynamicSmemBytes; };
int cudaLaunchKernel(const void *, dim3, dim3, void **, size_t = 0, void * = 0);
template <class... Taken, class... Given>
int cudaLaunchKernelEx(const cudaLaunchConfig_t *, void (*)(Taken...), Given &&...);
template <class T> int cudaMemcpyToSymbol(const T &, const void *, size_t);
int cudaFree(void *);
int min(int, int);
int max(int, int);
long long min(long long, long long);
long long max(long long, long long);
#endif
