// The whole runtime: this file adds the calls that take no size. The build
// derives HIP's from it.
#pragma once
#include "runtime_sizes.h"
#include "removed.h"

__ALLOCLINT_BEGIN_C
typedef cudaError_t __cuda_call(__ALLOCLINT_ANY);
__host__ __device__ __cuda_call cudaDeviceGetAttribute, cudaDeviceGetLimit, cudaDeviceSynchronize,
    cudaEventCreateWithFlags, cudaEventDestroy, cudaEventRecord, cudaGetDevice, cudaGetDeviceCount, cudaGetLastError,
    cudaGraphLaunch, cudaPeekAtLastError, cudaStreamCreateWithFlags, cudaStreamDestroy, cudaStreamWaitEvent;
__cuda_call cudaArrayGetInfo, cudaArrayGetMemoryRequirements, cudaArrayGetPlane, cudaArrayGetSparseProperties,
    cudaChooseDevice, cudaCreateSurfaceObject, cudaCreateTextureObject, cudaCtxResetPersistingL2Cache,
    cudaDestroyExternalMemory, cudaDestroyExternalSemaphore, cudaDestroySurfaceObject, cudaDestroyTextureObject,
    cudaDeviceCanAccessPeer, cudaDeviceDisablePeerAccess, cudaDeviceEnablePeerAccess,
    cudaDeviceFlushGPUDirectRDMAWrites, cudaDeviceGetByPCIBusId, cudaDeviceGetCacheConfig, cudaDeviceGetDefaultMemPool,
    cudaDeviceGetGraphMemAttribute, cudaDeviceGetHostAtomicCapabilities, cudaDeviceGetMemPool,
    cudaDeviceGetNvSciSyncAttributes, cudaDeviceGetP2PAtomicCapabilities, cudaDeviceGetP2PAttribute,
    cudaDeviceGetPCIBusId, cudaDeviceGetSharedMemConfig, cudaDeviceGetStreamPriorityRange,
    cudaDeviceGetTexture1DLinearMaxWidth, cudaDeviceGraphMemTrim, cudaDeviceRegisterAsyncNotification, cudaDeviceReset,
    cudaDeviceSetCacheConfig, cudaDeviceSetGraphMemAttribute, cudaDeviceSetMemPool, cudaDeviceSetSharedMemConfig,
    cudaDeviceUnregisterAsyncNotification, cudaDriverGetVersion, cudaEventCreate, cudaEventElapsedTime, cudaEventQuery,
    cudaEventRecordWithFlags, cudaEventSynchronize, cudaExternalMemoryGetMappedBuffer,
    cudaExternalMemoryGetMappedMipmappedArray, cudaFreeArray, cudaFreeMipmappedArray, cudaFuncGetAttributes,
    cudaFuncGetName, cudaFuncGetParamInfo, cudaFuncSetAttribute, cudaFuncSetCacheConfig, cudaFuncSetSharedMemConfig,
    cudaGetChannelDesc, cudaGetDeviceFlags, cudaGetFuncBySymbol, cudaGetKernel, cudaGetMipmappedArrayLevel,
    cudaGetSurfaceObjectResourceDesc, cudaGetSymbolAddress, cudaGetSymbolSize, cudaGetTextureObjectResourceDesc,
    cudaGetTextureObjectResourceViewDesc, cudaGetTextureObjectTextureDesc, cudaGraphAddChildGraphNode,
    cudaGraphAddDependencies, cudaGraphAddEmptyNode, cudaGraphAddEventRecordNode, cudaGraphAddEventWaitNode,
    cudaGraphAddExternalSemaphoresSignalNode, cudaGraphAddExternalSemaphoresWaitNode, cudaGraphAddHostNode,
    cudaGraphAddKernelNode, cudaGraphAddMemFreeNode, cudaGraphAddNode, cudaGraphChildGraphNodeGetGraph, cudaGraphClone,
    cudaGraphConditionalHandleCreate, cudaGraphCreate, cudaGraphDebugDotPrint, cudaGraphDestroy, cudaGraphDestroyNode,
    cudaGraphEventRecordNodeGetEvent, cudaGraphEventRecordNodeSetEvent, cudaGraphEventWaitNodeGetEvent,
    cudaGraphEventWaitNodeSetEvent, cudaGraphExecChildGraphNodeSetParams, cudaGraphExecDestroy,
    cudaGraphExecEventRecordNodeSetEvent, cudaGraphExecEventWaitNodeSetEvent,
    cudaGraphExecExternalSemaphoresSignalNodeSetParams, cudaGraphExecExternalSemaphoresWaitNodeSetParams,
    cudaGraphExecGetFlags, cudaGraphExecHostNodeSetParams, cudaGraphExecKernelNodeSetParams,
    cudaGraphExecMemsetNodeSetParams, cudaGraphExecNodeSetParams, cudaGraphExecUpdate,
    cudaGraphExternalSemaphoresSignalNodeGetParams, cudaGraphExternalSemaphoresSignalNodeSetParams,
    cudaGraphExternalSemaphoresWaitNodeGetParams, cudaGraphExternalSemaphoresWaitNodeSetParams, cudaGraphGetEdges,
    cudaGraphGetNodes, cudaGraphGetRootNodes, cudaGraphHostNodeGetParams, cudaGraphHostNodeSetParams,
    cudaGraphInstantiate, cudaGraphInstantiateWithFlags, cudaGraphInstantiateWithParams,
    cudaGraphKernelNodeCopyAttributes, cudaGraphKernelNodeGetAttribute, cudaGraphKernelNodeGetParams,
    cudaGraphKernelNodeSetAttribute, cudaGraphKernelNodeSetParams, cudaGraphMemAllocNodeGetParams,
    cudaGraphMemFreeNodeGetParams, cudaGraphMemcpyNodeGetParams, cudaGraphMemsetNodeGetParams,
    cudaGraphMemsetNodeSetParams, cudaGraphNodeFindInClone, cudaGraphNodeGetDependencies,
    cudaGraphNodeGetDependentNodes, cudaGraphNodeGetEnabled, cudaGraphNodeGetType, cudaGraphNodeSetEnabled,
    cudaGraphNodeSetParams, cudaGraphReleaseUserObject, cudaGraphRemoveDependencies, cudaGraphRetainUserObject,
    cudaGraphUpload, cudaGraphicsMapResources, cudaGraphicsResourceGetMappedMipmappedArray,
    cudaGraphicsResourceGetMappedPointer, cudaGraphicsResourceSetMapFlags, cudaGraphicsSubResourceGetMappedArray,
    cudaGraphicsUnmapResources, cudaGraphicsUnregisterResource, cudaHostGetDevicePointer, cudaHostGetFlags,
    cudaHostUnregister, cudaImportExternalMemory, cudaImportExternalSemaphore, cudaInitDevice, cudaIpcCloseMemHandle,
    cudaIpcGetEventHandle, cudaIpcGetMemHandle, cudaIpcOpenEventHandle, cudaIpcOpenMemHandle,
    cudaKernelSetAttributeForDevice, cudaLaunchHostFunc, cudaLaunchKernelEx, cudaLaunchKernelExC,
    cudaMemGetDefaultMemPool, cudaMemGetMemPool, cudaMemPoolCreate, cudaMemPoolDestroy, cudaMemPoolExportPointer,
    cudaMemPoolExportToShareableHandle, cudaMemPoolGetAccess, cudaMemPoolGetAttribute,
    cudaMemPoolImportFromShareableHandle, cudaMemPoolImportPointer, cudaMemPoolSetAccess, cudaMemPoolSetAttribute,
    cudaMemRangeGetAttribute, cudaMemRangeGetAttributes, cudaMemSetMemPool, cudaMipmappedArrayGetMemoryRequirements,
    cudaMipmappedArrayGetSparseProperties, cudaOccupancyAvailableDynamicSMemPerBlock,
    cudaOccupancyMaxActiveBlocksPerMultiprocessor, cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
    cudaOccupancyMaxActiveClusters, cudaOccupancyMaxPotentialBlockSize, cudaOccupancyMaxPotentialBlockSizeVariableSMem,
    cudaOccupancyMaxPotentialClusterSize, cudaPointerGetAttributes, cudaProfilerStart, cudaProfilerStop,
    cudaRuntimeGetVersion, cudaSetDevice, cudaSetDeviceFlags, cudaSetValidDevices, cudaSignalExternalSemaphoresAsync,
    cudaStreamAddCallback, cudaStreamBeginCapture, cudaStreamBeginCaptureToGraph, cudaStreamCopyAttributes,
    cudaStreamCreate, cudaStreamCreateWithPriority, cudaStreamEndCapture, cudaStreamGetAttribute,
    cudaStreamGetCaptureInfo, cudaStreamGetDevice, cudaStreamGetFlags, cudaStreamGetId, cudaStreamGetPriority,
    cudaStreamIsCapturing, cudaStreamQuery, cudaStreamSetAttribute, cudaStreamSynchronize,
    cudaStreamUpdateCaptureDependencies, cudaThreadExchangeStreamCaptureMode, cudaWaitExternalSemaphoresAsync;
__host__ __device__ const char *cudaGetErrorName(cudaError_t error), *cudaGetErrorString(cudaError_t error);
__device__ void cudaGraphSetConditional(cudaGraphConditionalHandle handle, unsigned int value);
cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, enum cudaChannelFormatKind kind);
cudaChannelFormatDesc cudaCreateChannelDescHalf(void), cudaCreateChannelDescHalf2(void), cudaCreateChannelDescHalf4(void);
__ALLOCLINT_END_C

#ifdef __cplusplus
extern "C++" {
template <class T> cudaChannelFormatDesc cudaCreateChannelDesc();
// A kernel template that is named without a call needs a parameter to bind to.
template <class T> cudaError_t cudaFuncSetAttribute(T *kernel, enum cudaFuncAttribute attribute, int value);
template <class T> cudaError_t cudaFuncSetCacheConfig(T *kernel, enum cudaFuncCache config);
template <class T> cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, T *kernel);
template <class T> cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel, int blockSize, size_t sharedBytes);
template <class T> cudaError_t cudaOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize, T kernel, size_t sharedBytes = 0, int limit = 0);
}
#endif
