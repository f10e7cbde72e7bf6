// The CUDA driver. Calls have the names that programs write, without _v2.
#pragma once
// IWYU pragma: always_keep
#define __cuda_cuda_h__
#define CUDA_VERSION 13000
#define CUDAAPI
#define CUDA_CB
#include "../common/declare.h"
#include "../common/driver_constants.h"
#include <stdint.h>
#include <stdlib.h>

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr, CUtexObject, CUsurfObject, CUmemGenericAllocationHandle;
typedef struct CUctx_st *CUcontext;
typedef struct CUmod_st *CUmodule;
typedef struct CUfunc_st *CUfunction;
typedef struct CUlib_st *CUlibrary;
typedef struct CUkern_st *CUkernel;
typedef struct CUarray_st *CUarray;
typedef struct CUmipmappedArray_st *CUmipmappedArray;
typedef struct CUtexref_st *CUtexref;
typedef struct CUsurfref_st *CUsurfref;
typedef struct CUevent_st *CUevent;
typedef struct CUstream_st *CUstream;
typedef struct CUgraphicsResource_st *CUgraphicsResource;
typedef struct CUextMemory_st *CUexternalMemory;
typedef struct CUextSemaphore_st *CUexternalSemaphore;
typedef struct CUgraph_st *CUgraph;
typedef struct CUgraphNode_st *CUgraphNode;
typedef struct CUgraphExec_st *CUgraphExec;
typedef struct CUmemPoolHandle_st *CUmemoryPool;
typedef struct CUlinkState_st *CUlinkState;
#ifndef CU_UUID_HAS_BEEN_DEFINED
#define CU_UUID_HAS_BEEN_DEFINED
struct CUuuid_st { char bytes[16]; };
#endif
typedef struct CUuuid_st CUuuid;
typedef struct CUipcMemHandle_st { char reserved[64]; } CUipcMemHandle;
typedef struct __attribute__((aligned(128))) CUtensorMap_st { cuuint64_t opaque[16]; } CUtensorMap;

typedef struct CUDA_ARRAY_DESCRIPTOR_st { size_t Width, Height; CUarray_format Format; unsigned int NumChannels; } CUDA_ARRAY_DESCRIPTOR;
typedef struct CUDA_ARRAY3D_DESCRIPTOR_st {
  size_t Width, Height, Depth; CUarray_format Format; unsigned int NumChannels, Flags;
} CUDA_ARRAY3D_DESCRIPTOR;
#define __ALLOCLINT_MEMORY(side, Void) CUmemorytype side##MemoryType; Void *side##Host; CUdeviceptr side##Device; CUarray side##Array
typedef struct CUDA_MEMCPY2D_st {
  size_t srcXInBytes, srcY; __ALLOCLINT_MEMORY(src, const void); size_t srcPitch;
  size_t dstXInBytes, dstY; __ALLOCLINT_MEMORY(dst, void); size_t dstPitch;
  size_t WidthInBytes, Height;
} CUDA_MEMCPY2D;
#define __ALLOCLINT_COPY_3D(srcExtra, dstExtra) \
  size_t srcXInBytes, srcY, srcZ, srcLOD; __ALLOCLINT_MEMORY(src, const void); srcExtra; size_t srcPitch, srcHeight; \
  size_t dstXInBytes, dstY, dstZ, dstLOD; __ALLOCLINT_MEMORY(dst, void); dstExtra; size_t dstPitch, dstHeight; \
  size_t WidthInBytes, Height, Depth;
typedef struct CUDA_MEMCPY3D_st { __ALLOCLINT_COPY_3D(void *reserved0, void *reserved1) } CUDA_MEMCPY3D;
typedef struct CUDA_MEMCPY3D_PEER_st { __ALLOCLINT_COPY_3D(CUcontext srcContext, CUcontext dstContext) } CUDA_MEMCPY3D_PEER;

typedef struct CUmemLocation_st { CUmemLocationType type; int id; } CUmemLocation;
typedef struct CUmemAccessDesc_st { CUmemLocation location; CUmemAccess_flags flags; } CUmemAccessDesc;
typedef struct CUmemAllocationProp_st {
  CUmemAllocationType type; CUmemAllocationHandleType requestedHandleTypes; CUmemLocation location; void *win32HandleMetaData;
  struct { unsigned char compressionType, gpuDirectRDMACapable; unsigned short usage; } allocFlags;
} CUmemAllocationProp;
typedef struct CUctxCreateParams_st { void *execAffinityParams; int numExecAffinityParams; void *cigParams; } CUctxCreateParams;
typedef struct CUDA_RESOURCE_DESC_st {
  CUresourcetype resType;
  union {
    struct { CUarray hArray; } array;
    struct { CUmipmappedArray hMipmappedArray; } mipmap;
    struct { CUdeviceptr devPtr; CUarray_format format; unsigned int numChannels; size_t sizeInBytes; } linear;
    struct { CUdeviceptr devPtr; CUarray_format format; unsigned int numChannels; size_t width, height, pitchInBytes; } pitch2D;
  } res;
  unsigned int flags;
} CUDA_RESOURCE_DESC;
typedef struct CUDA_TEXTURE_DESC_st {
  CUaddress_mode addressMode[3]; CUfilter_mode filterMode; unsigned int flags, maxAnisotropy; CUfilter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp, borderColor[4];
} CUDA_TEXTURE_DESC;

typedef struct CUDA_RESOURCE_VIEW_DESC_st {
  enum CUresourceViewFormat_enum { CU_RES_VIEW_FORMAT_NONE } format; size_t width, height, depth;
  unsigned int firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
} CUDA_RESOURCE_VIEW_DESC;
typedef struct CUmemPoolProps_st {
  CUmemAllocationType allocType; CUmemAllocationHandleType handleTypes; CUmemLocation location;
  void *win32SecurityAttributes; size_t maxSize; unsigned short usage;
} CUmemPoolProps;
typedef struct CUmulticastObjectProp_st { unsigned int numDevices; size_t size; unsigned long long handleTypes, flags; } CUmulticastObjectProp;
typedef struct CUDA_MEMSET_NODE_PARAMS_st { CUdeviceptr dst; size_t pitch; unsigned int value, elementSize; size_t width, height; } CUDA_MEMSET_NODE_PARAMS;
typedef struct CUDA_MEM_ALLOC_NODE_PARAMS_v1_st {
  CUmemPoolProps poolProps; const CUmemAccessDesc *accessDescs; size_t accessDescCount, bytesize; CUdeviceptr dptr;
} CUDA_MEM_ALLOC_NODE_PARAMS;
typedef struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st {
  enum CUexternalMemoryHandleType_enum { CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD = 1, CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32 } type;
  union { int fd; struct { void *handle; const void *name; } win32; const void *nvSciBufObject; } handle;
  unsigned long long size; unsigned int flags;
} CUDA_EXTERNAL_MEMORY_HANDLE_DESC;
typedef struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st { unsigned long long offset, size; unsigned int flags; } CUDA_EXTERNAL_MEMORY_BUFFER_DESC;

__ALLOCLINT_BEGIN_C
// A call together with its Async twin.
#define __ALLOCLINT_AND_ASYNC(name, ...) \
  CUresult name(__VA_ARGS__); \
  CUresult name##Async(__VA_ARGS__, CUstream stream)
CUresult cuMemAlloc(CUdeviceptr *ptr, size_t bytesize);
CUresult cuMemAllocHost(void **ptr, size_t bytesize);
CUresult cuMemAllocManaged(CUdeviceptr *ptr, size_t bytesize, unsigned int flags);
CUresult cuMemAllocAsync(CUdeviceptr *ptr, size_t bytesize, CUstream stream);
CUresult cuMemAllocFromPoolAsync(CUdeviceptr *ptr, size_t bytesize, CUmemoryPool pool, CUstream stream);
CUresult cuMemAllocPitch(CUdeviceptr *ptr, size_t *pitch, size_t WidthInBytes, size_t Height, unsigned int ElementSizeBytes);
CUresult cuMemHostAlloc(void **ptr, size_t bytesize, unsigned int flags);
CUresult cuMemHostRegister(void *ptr, size_t bytesize, unsigned int flags);
CUresult cuMemFree(CUdeviceptr ptr);
CUresult cuMemFreeHost(void *ptr);
CUresult cuMemGetInfo(size_t *free, size_t *total);
CUresult cuDeviceTotalMem(size_t *bytes, CUdevice device);
CUresult cuMemCreate(CUmemGenericAllocationHandle *handle, size_t size, const CUmemAllocationProp *prop, unsigned long long flags);
CUresult cuMemAddressReserve(CUdeviceptr *ptr, size_t size, size_t alignment, CUdeviceptr address, unsigned long long flags);
CUresult cuMemAddressFree(CUdeviceptr ptr, size_t size);
CUresult cuMemMap(CUdeviceptr ptr, size_t size, size_t offset, CUmemGenericAllocationHandle handle, unsigned long long flags);
CUresult cuMemUnmap(CUdeviceptr ptr, size_t size);
CUresult cuMemSetAccess(CUdeviceptr ptr, size_t size, const CUmemAccessDesc *desc, size_t count);
CUresult cuMulticastBindMem(CUmemGenericAllocationHandle multicast, size_t mcOffset, CUmemGenericAllocationHandle memory, size_t memOffset, size_t size, unsigned long long flags);
CUresult cuMulticastBindAddr(CUmemGenericAllocationHandle multicast, size_t mcOffset, CUdeviceptr ptr, size_t size, unsigned long long flags);
CUresult cuArrayCreate(CUarray *array, const CUDA_ARRAY_DESCRIPTOR *desc);
CUresult cuArray3DCreate(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *desc);
CUresult cuMipmappedArrayCreate(CUmipmappedArray *array, const CUDA_ARRAY3D_DESCRIPTOR *desc, unsigned int levels);
CUresult cuCtxSetLimit(CUlimit limit, size_t value);
CUresult cuMemPoolTrimTo(CUmemoryPool pool, size_t minBytesToKeep);
CUresult cuMulticastUnbind(CUmemGenericAllocationHandle multicast, CUdevice device, size_t mcOffset, size_t size);
CUresult cuStreamAttachMemAsync(CUstream stream, CUdeviceptr ptr, size_t length, unsigned int flags);
CUresult cuTexRefSetAddress(size_t *offset, CUtexref texture, CUdeviceptr ptr, size_t bytes);
CUresult cuTexRefSetAddress2D(CUtexref texture, const CUDA_ARRAY_DESCRIPTOR *desc, CUdeviceptr ptr, size_t Pitch);
CUresult cuMemGetHandleForAddressRange(void *handle, CUdeviceptr ptr, size_t size, ...);
// What follows the count differs between releases.
CUresult cuMemAdvise(CUdeviceptr ptr, size_t count, CUmem_advise advice, ...);
CUresult cuMemPrefetchAsync(CUdeviceptr ptr, size_t count, ...);
CUresult cuMemcpyBatchAsync(CUdeviceptr *dsts, CUdeviceptr *srcs, size_t *sizes, size_t count, ...);

__ALLOCLINT_AND_ASYNC(cuMemcpy, CUdeviceptr dst, CUdeviceptr src, size_t ByteCount);
__ALLOCLINT_AND_ASYNC(cuMemcpyPeer, CUdeviceptr dst, CUcontext dstContext, CUdeviceptr src, CUcontext srcContext, size_t ByteCount);
__ALLOCLINT_AND_ASYNC(cuMemcpyHtoD, CUdeviceptr dst, const void *src, size_t ByteCount);
__ALLOCLINT_AND_ASYNC(cuMemcpyDtoH, void *dst, CUdeviceptr src, size_t ByteCount);
__ALLOCLINT_AND_ASYNC(cuMemcpyDtoD, CUdeviceptr dst, CUdeviceptr src, size_t ByteCount);
__ALLOCLINT_AND_ASYNC(cuMemcpyHtoA, CUarray dst, size_t dstOffset, const void *src, size_t ByteCount);
__ALLOCLINT_AND_ASYNC(cuMemcpyAtoH, void *dst, CUarray src, size_t srcOffset, size_t ByteCount);
__ALLOCLINT_AND_ASYNC(cuMemcpy2D, const CUDA_MEMCPY2D *copy);
__ALLOCLINT_AND_ASYNC(cuMemcpy3D, const CUDA_MEMCPY3D *copy);
__ALLOCLINT_AND_ASYNC(cuMemcpy3DPeer, const CUDA_MEMCPY3D_PEER *copy);
CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D *copy);
CUresult cuMemcpyDtoA(CUarray dst, size_t dstOffset, CUdeviceptr src, size_t ByteCount);
CUresult cuMemcpyAtoD(CUdeviceptr dst, CUarray src, size_t srcOffset, size_t ByteCount);
CUresult cuMemcpyAtoA(CUarray dst, size_t dstOffset, CUarray src, size_t srcOffset, size_t ByteCount);
__ALLOCLINT_AND_ASYNC(cuMemsetD8, CUdeviceptr dst, unsigned char value, size_t N);
__ALLOCLINT_AND_ASYNC(cuMemsetD2D8, CUdeviceptr dst, size_t dstPitch, unsigned char value, size_t Width, size_t Height);
__ALLOCLINT_AND_ASYNC(cuMemsetD16, CUdeviceptr dst, unsigned short value, size_t N);
__ALLOCLINT_AND_ASYNC(cuMemsetD2D16, CUdeviceptr dst, size_t dstPitch, unsigned short value, size_t Width, size_t Height);
__ALLOCLINT_AND_ASYNC(cuMemsetD32, CUdeviceptr dst, unsigned int value, size_t N);
__ALLOCLINT_AND_ASYNC(cuMemsetD2D32, CUdeviceptr dst, size_t dstPitch, unsigned int value, size_t Width, size_t Height);
#undef __ALLOCLINT_AND_ASYNC

CUresult cuLaunchKernel(CUfunction kernel, unsigned int gridX, unsigned int gridY, unsigned int gridZ, unsigned int blockX, unsigned int blockY, unsigned int blockZ, unsigned int sharedMemBytes, CUstream stream, void **kernelParams, void **extra);

typedef CUresult __driver_call(__ALLOCLINT_ANY);
__driver_call cuArray3DGetDescriptor, cuArrayDestroy, cuArrayGetDescriptor, cuArrayGetMemoryRequirements,
    cuArrayGetPlane, cuArrayGetSparseProperties, cuCtxAttach, cuCtxCreate, cuCtxDestroy, cuCtxDetach,
    cuCtxDisablePeerAccess, cuCtxEnablePeerAccess, cuCtxFromGreenCtx, cuCtxGetApiVersion, cuCtxGetCacheConfig,
    cuCtxGetCurrent, cuCtxGetDevResource, cuCtxGetDevice, cuCtxGetExecAffinity, cuCtxGetFlags, cuCtxGetId,
    cuCtxGetLimit, cuCtxGetSharedMemConfig, cuCtxGetStreamPriorityRange, cuCtxPopCurrent, cuCtxPushCurrent,
    cuCtxRecordEvent, cuCtxResetPersistingL2Cache, cuCtxSetCacheConfig, cuCtxSetCurrent, cuCtxSetFlags,
    cuCtxSetSharedMemConfig, cuCtxSynchronize, cuCtxWaitEvent, cuDestroyExternalMemory, cuDestroyExternalSemaphore,
    cuDeviceCanAccessPeer, cuDeviceComputeCapability, cuDeviceGet, cuDeviceGetAttribute, cuDeviceGetByPCIBusId,
    cuDeviceGetCount, cuDeviceGetDefaultMemPool, cuDeviceGetDevResource, cuDeviceGetExecAffinitySupport,
    cuDeviceGetGraphMemAttribute, cuDeviceGetHostAtomicCapabilities, cuDeviceGetLuid, cuDeviceGetMemPool,
    cuDeviceGetName, cuDeviceGetNvSciSyncAttributes, cuDeviceGetP2PAtomicCapabilities, cuDeviceGetP2PAttribute,
    cuDeviceGetPCIBusId, cuDeviceGetProperties, cuDeviceGetTexture1DLinearMaxWidth, cuDeviceGetUuid,
    cuDeviceGraphMemTrim, cuDevicePrimaryCtxGetState, cuDevicePrimaryCtxRelease, cuDevicePrimaryCtxReset,
    cuDevicePrimaryCtxRetain, cuDevicePrimaryCtxSetFlags, cuDeviceRegisterAsyncNotification,
    cuDeviceSetGraphMemAttribute, cuDeviceSetMemPool, cuDeviceUnregisterAsyncNotification, cuDriverGetVersion,
    cuEventCreate, cuEventDestroy, cuEventElapsedTime, cuEventQuery, cuEventRecord, cuEventRecordWithFlags,
    cuEventSynchronize, cuExternalMemoryGetMappedBuffer, cuExternalMemoryGetMappedMipmappedArray,
    cuFlushGPUDirectRDMAWrites, cuFuncGetAttribute, cuFuncGetModule, cuFuncGetName, cuFuncGetParamInfo, cuFuncIsLoaded,
    cuFuncLoad, cuFuncSetAttribute, cuFuncSetBlockShape, cuFuncSetCacheConfig, cuFuncSetSharedMemConfig,
    cuFuncSetSharedSize, cuGetErrorName, cuGetErrorString, cuGetExportTable, cuGetProcAddress, cuGraphAddDependencies,
    cuGraphAddEmptyNode, cuGraphAddMemAllocNode, cuGraphAddMemFreeNode, cuGraphAddMemcpyNode, cuGraphAddMemsetNode,
    cuGraphCreate, cuGraphDestroy, cuGraphExecDestroy, cuGraphExecMemcpyNodeSetParams, cuGraphExecMemsetNodeSetParams,
    cuGraphInstantiate, cuGraphLaunch, cuGraphMemcpyNodeSetParams, cuGraphMemsetNodeSetParams, cuGraphicsMapResources,
    cuGraphicsResourceGetMappedMipmappedArray, cuGraphicsResourceGetMappedPointer, cuGraphicsResourceSetMapFlags,
    cuGraphicsSubResourceGetMappedArray, cuGraphicsUnmapResources, cuGraphicsUnregisterResource, cuImportExternalMemory,
    cuImportExternalSemaphore, cuInit, cuIpcCloseMemHandle, cuIpcGetEventHandle, cuIpcGetMemHandle,
    cuIpcOpenEventHandle, cuIpcOpenMemHandle, cuKernelGetAttribute, cuKernelGetFunction, cuKernelGetLibrary,
    cuKernelGetName, cuKernelGetParamInfo, cuKernelSetAttribute, cuKernelSetCacheConfig, cuLaunch,
    cuLaunchCooperativeKernelMultiDevice, cuLaunchGrid, cuLaunchGridAsync, cuLaunchHostFunc,
    cuLaunchKernelEx, cuLibraryEnumerateKernels, cuLibraryGetGlobal, cuLibraryGetKernel, cuLibraryGetKernelCount,
    cuLibraryGetManaged, cuLibraryGetModule, cuLibraryGetUnifiedFunction, cuLibraryLoadData, cuLibraryLoadFromFile,
    cuLibraryUnload, cuLinkAddData, cuLinkAddFile, cuLinkComplete, cuLinkCreate, cuLinkDestroy,
    cuMemExportToShareableHandle, cuMemFreeAsync, cuMemGetAccess, cuMemGetAddressRange, cuMemGetAllocationGranularity,
    cuMemGetAllocationPropertiesFromHandle, cuMemGetDefaultMemPool, cuMemGetMemPool, cuMemHostGetDevicePointer,
    cuMemHostGetFlags, cuMemHostUnregister, cuMemImportFromShareableHandle, cuMemMapArrayAsync, cuMemPoolCreate,
    cuMemPoolDestroy, cuMemPoolExportPointer, cuMemPoolExportToShareableHandle, cuMemPoolGetAccess,
    cuMemPoolGetAttribute, cuMemPoolImportFromShareableHandle, cuMemPoolImportPointer, cuMemPoolSetAccess,
    cuMemPoolSetAttribute, cuMemRangeGetAttribute, cuMemRangeGetAttributes, cuMemRelease, cuMemRetainAllocationHandle,
    cuMemSetMemPool, cuMipmappedArrayDestroy, cuMipmappedArrayGetLevel, cuMipmappedArrayGetMemoryRequirements,
    cuMipmappedArrayGetSparseProperties, cuModuleEnumerateFunctions, cuModuleGetFunction, cuModuleGetFunctionCount,
    cuModuleGetGlobal, cuModuleGetLoadingMode, cuModuleGetSurfRef, cuModuleGetTexRef, cuModuleLoad, cuModuleLoadData,
    cuModuleLoadDataEx, cuModuleLoadFatBinary, cuModuleUnload, cuMulticastAddDevice, cuMulticastCreate,
    cuMulticastGetGranularity, cuOccupancyAvailableDynamicSMemPerBlock, cuOccupancyMaxActiveBlocksPerMultiprocessor,
    cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, cuOccupancyMaxActiveClusters,
    cuOccupancyMaxPotentialBlockSize, cuOccupancyMaxPotentialBlockSizeWithFlags, cuOccupancyMaxPotentialClusterSize,
    cuParamSetSize, cuParamSetTexRef, cuParamSetf, cuParamSeti, cuParamSetv, cuPointerGetAttribute,
    cuPointerGetAttributes, cuPointerSetAttribute, cuSignalExternalSemaphoresAsync, cuStreamAddCallback,
    cuStreamBatchMemOp, cuStreamBeginCapture, cuStreamBeginCaptureToGraph, cuStreamCopyAttributes, cuStreamCreate,
    cuStreamCreateWithPriority, cuStreamDestroy, cuStreamEndCapture, cuStreamGetAttribute, cuStreamGetCaptureInfo,
    cuStreamGetCtx, cuStreamGetDevice, cuStreamGetFlags, cuStreamGetGreenCtx, cuStreamGetId, cuStreamGetPriority,
    cuStreamIsCapturing, cuStreamQuery, cuStreamSetAttribute, cuStreamSynchronize, cuStreamUpdateCaptureDependencies,
    cuStreamWaitEvent, cuStreamWaitValue32, cuStreamWaitValue64, cuStreamWriteValue32, cuStreamWriteValue64,
    cuSurfObjectCreate, cuSurfObjectDestroy, cuSurfObjectGetResourceDesc, cuTensorMapEncodeIm2col,
    cuTensorMapEncodeIm2colWide, cuTensorMapEncodeTiled, cuTensorMapReplaceAddress, cuTexObjectCreate,
    cuTexObjectDestroy, cuTexObjectGetResourceDesc, cuTexObjectGetResourceViewDesc, cuTexObjectGetTextureDesc,
    cuTexRefCreate, cuTexRefDestroy, cuTexRefSetAddressMode, cuTexRefSetArray, cuTexRefSetBorderColor,
    cuTexRefSetFilterMode, cuTexRefSetFlags, cuTexRefSetFormat, cuTexRefSetMaxAnisotropy, cuTexRefSetMipmapFilterMode,
    cuTexRefSetMipmapLevelBias, cuTexRefSetMipmapLevelClamp, cuTexRefSetMipmappedArray,
    cuThreadExchangeStreamCaptureMode, cuWaitExternalSemaphoresAsync;
CUresult cuLaunchCooperativeKernel(CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX,
    unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, CUstream stream, void **parameters);
__ALLOCLINT_END_C
