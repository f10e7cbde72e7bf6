// The HIP runtime: CUDA's under HIP's names, and what only HIP has.
#pragma once
// IWYU pragma: always_keep
#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__ 1
#endif
#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 3
#define HIP_VERSION_PATCH 0
#define HIP_VERSION 60300000

#include "../../common/hip_runtime_calls.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct hipDeviceProp hipDeviceProp_t;
typedef struct hipPointerAttributes hipPointerAttribute_t;
typedef enum hipDeviceAttr hipDeviceAttribute_t;
typedef enum hipLimit hipLimit_t;
typedef enum hipFuncCache hipFuncCache_t;
typedef struct hipArray hipArray;
typedef struct ihipCtx_t *hipCtx_t;
typedef struct ihipModule_t *hipModule_t;
typedef struct ihipMemGenericAllocationHandle *hipMemGenericAllocationHandle_t;
typedef void *hipDeviceptr_t;
typedef int hipDevice_t;
typedef struct hipMemAllocationProp {
  enum hipMemAllocationType type; enum hipMemAllocationHandleType requestedHandleType; hipMemLocation location;
} hipMemAllocationProp;
enum { hipMemAllocationGranularityMinimum, hipMemAllocationGranularityRecommended };

// The driver-style descriptors.
typedef enum hipArray_Format {
  HIP_AD_FORMAT_UNSIGNED_INT8 = 1, HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_UNSIGNED_INT32, HIP_AD_FORMAT_SIGNED_INT8 = 8,
  HIP_AD_FORMAT_SIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT32, HIP_AD_FORMAT_HALF = 16, HIP_AD_FORMAT_FLOAT = 32
} hipArray_Format;
typedef struct HIP_ARRAY_DESCRIPTOR { size_t Width, Height; hipArray_Format Format; unsigned int NumChannels; } HIP_ARRAY_DESCRIPTOR;
typedef struct HIP_ARRAY3D_DESCRIPTOR { size_t Width, Height, Depth; hipArray_Format Format; unsigned int NumChannels, Flags; } HIP_ARRAY3D_DESCRIPTOR;
#define __ALLOCLINT_HIP_SIDE(side, Void) \
  size_t side##XInBytes, side##Y; enum hipMemoryType side##MemoryType; Void *side##Host; hipDeviceptr_t side##Device; \
  hipArray_t side##Array; size_t side##Pitch
typedef struct hip_Memcpy2D { __ALLOCLINT_HIP_SIDE(src, const void); __ALLOCLINT_HIP_SIDE(dst, void); size_t WidthInBytes, Height; } hip_Memcpy2D;
// Its fields were unsigned int before HIP 6.
typedef struct {
  __ALLOCLINT_HIP_SIDE(src, const void); __ALLOCLINT_HIP_SIDE(dst, void);
  size_t srcZ, srcLOD, srcHeight, dstZ, dstLOD, dstHeight, WidthInBytes, Height, Depth;
} HIP_MEMCPY3D;

#define hipErrorOutOfMemory hipErrorMemoryAllocation
#define hipDeviceAttributeMultiprocessorCount hipDeviceAttributeMultiProcessorCount
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)
#define hipHostMallocDefault 0x0
#define hipHostMallocPortable 0x1
#define hipHostMallocMapped 0x2
#define hipHostMallocWriteCombined 0x4
#define hipHostMallocNumaUser 0x20000000
#define hipHostMallocCoherent 0x40000000
#define hipHostMallocNonCoherent 0x80000000
#define hipDeviceMallocDefault 0x0
#define hipDeviceMallocFinegrained 0x1
#define hipDeviceMallocUncached 0x3

#define __ALLOCLINT_AND_ASYNC(name, ...) \
  hipError_t name(__VA_ARGS__); \
  hipError_t name##Async(__VA_ARGS__, hipStream_t stream __ALLOCLINT_OR(0))
__ALLOCLINT_BEGIN_C
hipError_t hipHostMalloc(void **ptr, size_t size, unsigned int flags __ALLOCLINT_OR(0));
hipError_t hipExtHostAlloc(void **ptr, size_t size, unsigned int flags);
hipError_t hipExtMallocWithFlags(void **ptr, size_t size, unsigned int flags);
hipError_t hipMemAllocHost(void **ptr, size_t size);
hipError_t hipMemAllocPitch(hipDeviceptr_t *ptr, size_t *pitch, size_t widthInBytes, size_t height, unsigned int elementSizeBytes);
hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *handle, size_t size, const hipMemAllocationProp *prop, unsigned long long flags);
hipError_t hipMemAddressReserve(void **ptr, size_t size, size_t alignment, void *address, unsigned long long flags);
hipError_t hipMemAddressFree(void *ptr, size_t size);
hipError_t hipMemMap(void *ptr, size_t size, size_t offset, hipMemGenericAllocationHandle_t handle, unsigned long long flags);
hipError_t hipMemUnmap(void *ptr, size_t size);
hipError_t hipMemSetAccess(void *ptr, size_t size, const hipMemAccessDesc *desc, size_t count);
hipError_t hipMemcpyWithStream(void *dst, const void *src, size_t sizeBytes, enum hipMemcpyKind kind, hipStream_t stream);
hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device);
__ALLOCLINT_AND_ASYNC(hipMemcpyHtoD, hipDeviceptr_t dst, const void *src, size_t sizeBytes);
__ALLOCLINT_AND_ASYNC(hipMemcpyDtoH, void *dst, hipDeviceptr_t src, size_t sizeBytes);
__ALLOCLINT_AND_ASYNC(hipMemcpyDtoD, hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes);
__ALLOCLINT_AND_ASYNC(hipMemsetD8, hipDeviceptr_t dst, unsigned char value, size_t count);
__ALLOCLINT_AND_ASYNC(hipMemsetD16, hipDeviceptr_t dst, unsigned short value, size_t count);
__ALLOCLINT_AND_ASYNC(hipMemsetD32, hipDeviceptr_t dst, int value, size_t count);
__ALLOCLINT_AND_ASYNC(hipMemcpyParam2D, const hip_Memcpy2D *copy);
__ALLOCLINT_AND_ASYNC(hipDrvMemcpy3D, const HIP_MEMCPY3D *copy);
hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *copy);
hipError_t hipArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *desc);
hipError_t hipArray3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *desc);
hipError_t hipMemcpyAtoH(void *dst, hipArray_t src, size_t srcOffset, size_t count);
hipError_t hipMemcpyHtoA(hipArray_t dst, size_t dstOffset, const void *src, size_t count);
// The forms that use the calling thread's own stream.
hipError_t hipMemcpy_spt(void *dst, const void *src, size_t sizeBytes, enum hipMemcpyKind kind);
hipError_t hipMemcpyAsync_spt(void *dst, const void *src, size_t sizeBytes, enum hipMemcpyKind kind, hipStream_t stream __ALLOCLINT_OR(0));
hipError_t hipMemcpy2D_spt(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height, enum hipMemcpyKind kind);
hipError_t hipMemset_spt(void *dst, int value, size_t sizeBytes);
hipError_t hipMemsetAsync_spt(void *dst, int value, size_t sizeBytes, hipStream_t stream __ALLOCLINT_OR(0));
hipError_t hipMemset2D_spt(void *dst, size_t pitch, int value, size_t width, size_t height);
__hip_call hipArrayDestroy, hipCtxCreate, hipCtxDestroy, hipCtxGetCurrent, hipCtxSetCurrent, hipDeviceGet, hipDeviceGetName, hipHostFree, hipInit,
    hipMemGetAllocationGranularity, hipMemRelease, hipModuleGetFunction, hipModuleGetGlobal, hipModuleLaunchKernel,
    hipModuleLoad, hipModuleLoadData, hipModuleUnload;
__ALLOCLINT_END_C
#undef __ALLOCLINT_AND_ASYNC

#ifdef __cplusplus
template <class T> hipError_t hipHostMalloc(T **ptr, size_t size, unsigned int flags = 0);
#endif

#define HIP_SYMBOL(symbol) symbol
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define hipLaunchKernelGGL(kernel, grid, block, sharedBytes, stream, ...) \
  (kernel)<<<(grid), (block), (sharedBytes), (stream)>>>(__VA_ARGS__)
#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z
