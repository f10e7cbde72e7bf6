// The runtime's handles and structures. The build derives HIP's from this file.
#pragma once
#include "declare.h"
#include "runtime_constants.h"
#include <vector_types.h>

typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;
typedef struct CUgraph_st *cudaGraph_t;
typedef struct CUgraphNode_st *cudaGraphNode_t;
typedef struct CUgraphExec_st *cudaGraphExec_t;
typedef struct CUmemPoolHandle_st *cudaMemPool_t;
typedef struct CUfunc_st *cudaFunction_t;
typedef struct CUkern_st *cudaKernel_t;
typedef struct CUlib_st *cudaLibrary_t;
typedef struct CUuserObject_st *cudaUserObject_t;
typedef struct CUexternalMemory_st *cudaExternalMemory_t;
typedef struct CUexternalSemaphore_st *cudaExternalSemaphore_t;
typedef struct cudaArray *cudaArray_t;
typedef const struct cudaArray *cudaArray_const_t;
typedef struct cudaMipmappedArray *cudaMipmappedArray_t;
typedef const struct cudaMipmappedArray *cudaMipmappedArray_const_t;
typedef struct cudaGraphicsResource *cudaGraphicsResource_t;
typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t, cudaGraphConditionalHandle;
typedef void (*cudaHostFn_t)(void *data);
typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void *data);
typedef struct cudaIpcMemHandle_st { char reserved[64]; } cudaIpcMemHandle_t;
typedef struct cudaIpcEventHandle_st { char reserved[64]; } cudaIpcEventHandle_t;
#ifndef CU_UUID_HAS_BEEN_DEFINED
#define CU_UUID_HAS_BEEN_DEFINED
struct CUuuid_st { char bytes[16]; };
#endif
typedef struct CUuuid_st CUuuid, cudaUUID_t;

#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)

// A structure that C code may also name without "struct", as HIP allows.
#define __ALLOCLINT_STRUCT(name) typedef struct name name; struct name

__ALLOCLINT_STRUCT(cudaExtent) { size_t width, height, depth; };
__ALLOCLINT_STRUCT(cudaPos) { size_t x, y, z; };
__ALLOCLINT_STRUCT(cudaPitchedPtr) { void *ptr; size_t pitch, xsize, ysize; };
__ALLOCLINT_STRUCT(cudaChannelFormatDesc) { int x, y, z, w; enum cudaChannelFormatKind f; };
__ALLOCLINT_STRUCT(cudaMemLocation) { enum cudaMemLocationType type; int id; };

__ALLOCLINT_STRUCT(cudaMemcpy3DParms) {
  cudaArray_t srcArray; cudaPos srcPos; cudaPitchedPtr srcPtr;
  cudaArray_t dstArray; cudaPos dstPos; cudaPitchedPtr dstPtr;
  cudaExtent extent; enum cudaMemcpyKind kind;
};
__ALLOCLINT_STRUCT(cudaMemcpy3DPeerParms) {
  cudaArray_t srcArray; cudaPos srcPos; cudaPitchedPtr srcPtr; int srcDevice;
  cudaArray_t dstArray; cudaPos dstPos; cudaPitchedPtr dstPtr; int dstDevice;
  cudaExtent extent;
};
__ALLOCLINT_STRUCT(cudaMemcpyAttributes) {
  enum cudaMemcpySrcAccessOrder srcAccessOrder; cudaMemLocation srcLocHint, dstLocHint; unsigned int flags;
};
__ALLOCLINT_STRUCT(cudaOffset3D) { size_t x, y, z; };
__ALLOCLINT_STRUCT(cudaMemcpy3DOperand) {
  enum cudaMemcpy3DOperandType type;
  union {
    struct { void *ptr; size_t rowLength, layerHeight; cudaMemLocation locHint; } ptr;
    struct { cudaArray_t array; cudaOffset3D offset; } array;
  } op;
};
__ALLOCLINT_STRUCT(cudaMemcpy3DBatchOp) {
  cudaMemcpy3DOperand src, dst; cudaExtent extent; enum cudaMemcpySrcAccessOrder srcAccessOrder; unsigned int flags;
};
__ALLOCLINT_STRUCT(cudaMemsetParams) { void *dst; size_t pitch; unsigned int value, elementSize; size_t width, height; };

__ALLOCLINT_STRUCT(cudaMemAccessDesc) { cudaMemLocation location; enum cudaMemAccessFlags flags; };
__ALLOCLINT_STRUCT(cudaMemPoolPtrExportData) { unsigned char reserved[64]; };
__ALLOCLINT_STRUCT(cudaMemPoolProps) {
  enum cudaMemAllocationType allocType; enum cudaMemAllocationHandleType handleTypes; cudaMemLocation location;
  void *win32SecurityAttributes; size_t maxSize; unsigned short usage; unsigned char reserved[54];
};
__ALLOCLINT_STRUCT(cudaPointerAttributes) {
  union { enum cudaMemoryType type, memoryType; };
  int device; void *devicePointer, *hostPointer; int isManaged;
};

__ALLOCLINT_STRUCT(cudaMemAllocNodeParams) {
  cudaMemPoolProps poolProps; const cudaMemAccessDesc *accessDescs; size_t accessDescCount, bytesize; void *dptr;
};
__ALLOCLINT_STRUCT(cudaHostNodeParams) { cudaHostFn_t fn; void *userData; };
__ALLOCLINT_STRUCT(cudaKernelNodeParams) {
  void *func; dim3 gridDim, blockDim; unsigned int sharedMemBytes; void **kernelParams, **extra;
};
__ALLOCLINT_STRUCT(cudaConditionalNodeParams) {
  cudaGraphConditionalHandle handle; enum cudaGraphConditionalNodeType type; unsigned int size; cudaGraph_t *phGraph_out;
};
__ALLOCLINT_STRUCT(cudaGraphNodeParams) {
  enum cudaGraphNodeType type; int reserved0[3];
  union {
#if !defined(__cplusplus) || __cplusplus >= 201103L
    cudaKernelNodeParams kernel;
#endif
    long long reserved1[29]; cudaMemsetParams memset; cudaHostNodeParams host;
    cudaMemAllocNodeParams alloc; cudaConditionalNodeParams conditional;
    struct { int flags, reserved[3]; cudaMemcpy3DParms copyParams; } memcpy;
    struct { void *dptr; } free;
  };
  long long reserved2;
};
typedef struct { enum cudaGraphExecUpdateResult result; cudaGraphNode_t errorNode, errorFromNode; } cudaGraphExecUpdateResultInfo;

__ALLOCLINT_STRUCT(cudaResourceDesc) {
  enum cudaResourceType resType;
  union {
    struct { cudaArray_t array; } array;
    struct { cudaMipmappedArray_t mipmap; } mipmap;
    struct { void *devPtr; cudaChannelFormatDesc desc; size_t sizeInBytes; } linear;
    struct { void *devPtr; cudaChannelFormatDesc desc; size_t width, height, pitchInBytes; } pitch2D;
  } res;
  unsigned int flags;
};
__ALLOCLINT_STRUCT(cudaTextureDesc) {
  enum cudaTextureAddressMode addressMode[3]; enum cudaTextureFilterMode filterMode; enum cudaTextureReadMode readMode;
  int sRGB; float borderColor[4]; int normalizedCoords; unsigned int maxAnisotropy;
  enum cudaTextureFilterMode mipmapFilterMode; float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
};
__ALLOCLINT_STRUCT(cudaResourceViewDesc) {
  enum cudaResourceViewFormat format; size_t width, height, depth;
  unsigned int firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
};

__ALLOCLINT_STRUCT(cudaFuncAttributes) {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes, preferredShmemCarveout;
};
__ALLOCLINT_STRUCT(cudaAccessPolicyWindow) { void *base_ptr; size_t num_bytes; float hitRatio; enum cudaAccessProperty hitProp, missProp; };
typedef union cudaLaunchAttributeValue {
  char pad[64]; cudaAccessPolicyWindow accessPolicyWindow; enum cudaSynchronizationPolicy syncPolicy;
  int cooperative, priority, programmaticStreamSerializationAllowed;
  struct { unsigned int x, y, z; } clusterDim;
} cudaLaunchAttributeValue, cudaStreamAttrValue, cudaKernelNodeAttrValue;
typedef enum cudaLaunchAttributeID cudaStreamAttrID, cudaKernelNodeAttrID;
#define cudaStreamAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaStreamAttributeSynchronizationPolicy cudaLaunchAttributeSynchronizationPolicy
#define cudaKernelNodeAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
typedef struct cudaLaunchAttribute_st { enum cudaLaunchAttributeID id; cudaLaunchAttributeValue val; } cudaLaunchAttribute;
typedef struct cudaLaunchConfig_st {
  dim3 gridDim, blockDim; size_t dynamicSmemBytes; cudaStream_t stream; cudaLaunchAttribute *attrs; unsigned int numAttrs;
} cudaLaunchConfig_t;

union __cuda_external_handle { int fd; struct { void *handle; const void *name; } win32; const void *nvSciBufObject, *nvSciSyncObj; };
__ALLOCLINT_STRUCT(cudaExternalMemoryHandleDesc) {
  enum cudaExternalMemoryHandleType type; union __cuda_external_handle handle; unsigned long long size; unsigned int flags;
};
__ALLOCLINT_STRUCT(cudaExternalMemoryBufferDesc) { unsigned long long offset, size; unsigned int flags; };
__ALLOCLINT_STRUCT(cudaExternalMemoryMipmappedArrayDesc) {
  unsigned long long offset; cudaChannelFormatDesc formatDesc; cudaExtent extent; unsigned int flags, numLevels;
};
__ALLOCLINT_STRUCT(cudaExternalSemaphoreHandleDesc) {
  enum cudaExternalSemaphoreHandleType type; union __cuda_external_handle handle; unsigned int flags;
};
struct __cuda_semaphore_params {
  struct { unsigned long long value; } fence;
  union { void *fence; unsigned long long reserved; } nvSciSync;
  struct { unsigned long long key; unsigned int timeoutMs; } keyedMutex;
};
__ALLOCLINT_STRUCT(cudaExternalSemaphoreSignalParams) { struct __cuda_semaphore_params params; unsigned int flags; };
__ALLOCLINT_STRUCT(cudaExternalSemaphoreWaitParams) { struct __cuda_semaphore_params params; unsigned int flags; };

// The fields of every release.
__ALLOCLINT_STRUCT(cudaDeviceProp) {
  char name[256], luid[8], gcnArchName[256];
  cudaUUID_t uuid;
  size_t memPitch, reservedSharedMemPerBlock, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor,
      maxSharedMemoryPerMultiProcessor, surfaceAlignment, textureAlignment, texturePitchAlignment, totalConstMem, totalGlobalMem;
  unsigned int gpuDirectRDMAFlushWritesOptions, gpuPciDeviceID, gpuPciSubsystemID, luidDeviceNodeMask, memoryPoolSupportedHandleTypes;
  int maxGridSize[3], maxThreadsDim[3], maxSurface1D, maxSurface1DLayered[2], maxSurface2D[2], maxSurface2DLayered[3],
      maxSurface3D[3], maxSurfaceCubemap, maxSurfaceCubemapLayered[2], maxTexture1D, maxTexture1DLayered[2],
      maxTexture1DLinear, maxTexture1DMipmap, maxTexture2D[2], maxTexture2DGather[2], maxTexture2DLayered[3],
      maxTexture2DLinear[3], maxTexture2DMipmap[2], maxTexture3D[3], maxTexture3DAlt[3], maxTextureCubemap,
      maxTextureCubemapLayered[2];
  int ECCEnabled, accessPolicyMaxWindowSize, asyncEngineCount, canMapHostMemory, canUseHostPointerForRegisteredMem,
      clockInstructionRate, clockRate, clusterLaunch, computeMode, computePreemptionSupported, concurrentKernels,
      concurrentManagedAccess, cooperativeLaunch, cooperativeMultiDeviceLaunch, deferredMappingCudaArraySupported,
      deviceNumaConfig, deviceNumaId, deviceOverlap, directManagedMemAccessFromHost, gcnArch, globalL1CacheSupported,
      gpuDirectRDMASupported, gpuDirectRDMAWritesOrdering, hostNativeAtomicSupported, hostNumaId,
      hostNumaMultinodeIpcSupported, hostRegisterReadOnlySupported, hostRegisterSupported, integrated, ipcEventSupported,
      isLargeBar, isMultiGpuBoard, kernelExecTimeoutEnabled, l2CacheSize, localL1CacheSupported, major, managedMemory,
      maxBlocksPerMultiProcessor, maxThreadsPerBlock, maxThreadsPerMultiProcessor, memoryBusWidth, memoryClockRate,
      memoryPoolsSupported, minor, mpsEnabled, multiGpuBoardGroupID, multiProcessorCount, pageableMemoryAccess,
      pageableMemoryAccessUsesHostPageTables, pciBusID, pciDeviceID, pciDomainID, persistingL2CacheMaxSize, regsPerBlock,
      regsPerMultiprocessor, singleToDoublePrecisionPerfRatio, sparseCudaArraySupported, streamPrioritiesSupported,
      tccDriver, timelineSemaphoreInteropSupported, unifiedAddressing, unifiedFunctionPointers, warpSize;
};
