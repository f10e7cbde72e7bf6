// The runtime's calls that take or give a size. The build derives HIP's from
// this file.
#pragma once
#include "runtime_types.h"

#define __ALLOCLINT_KIND enum cudaMemcpyKind kind
#define __ALLOCLINT_STREAM cudaStream_t stream __ALLOCLINT_OR(0)
// A call together with its Async twin.
#define __ALLOCLINT_AND_ASYNC(name, ...) \
  cudaError_t name(__VA_ARGS__); \
  cudaError_t name##Async(__VA_ARGS__, __ALLOCLINT_STREAM)
// A copy as a new graph node, and as the new parameters of a node.
#define __ALLOCLINT_COPY_NODE(form, ...) \
  cudaError_t cudaGraphAddMemcpyNode##form(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies, size_t numDependencies, __VA_ARGS__); \
  cudaError_t cudaGraphMemcpyNodeSetParams##form(cudaGraphNode_t node, __VA_ARGS__); \
  cudaError_t cudaGraphExecMemcpyNodeSetParams##form(cudaGraphExec_t exec, cudaGraphNode_t node, __VA_ARGS__)

__ALLOCLINT_BEGIN_C
cudaError_t cudaMalloc(void **devPtr, size_t size);
cudaError_t cudaMallocManaged(void **devPtr, size_t size, unsigned int flags __ALLOCLINT_OR(cudaMemAttachGlobal));
cudaError_t cudaMallocHost(void **ptr, size_t size);
cudaError_t cudaHostAlloc(void **ptr, size_t size, unsigned int flags);
cudaError_t cudaHostRegister(void *ptr, size_t size, unsigned int flags);
cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t stream);
cudaError_t cudaMallocFromPoolAsync(void **ptr, size_t size, cudaMemPool_t pool, cudaStream_t stream);
cudaError_t cudaMallocPitch(void **devPtr, size_t *pitch, size_t width, size_t height);
cudaError_t cudaMallocArray(cudaArray_t *array, const cudaChannelFormatDesc *desc, size_t width, size_t height __ALLOCLINT_OR(0), unsigned int flags __ALLOCLINT_OR(0));
cudaError_t cudaMalloc3D(cudaPitchedPtr *ptr, cudaExtent extent);
cudaError_t cudaMalloc3DArray(cudaArray_t *array, const cudaChannelFormatDesc *desc, cudaExtent extent, unsigned int flags __ALLOCLINT_OR(0));
cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *array, const cudaChannelFormatDesc *desc, cudaExtent extent, unsigned int numLevels, unsigned int flags __ALLOCLINT_OR(0));
cudaError_t cudaFree(void *devPtr);
cudaError_t cudaFreeHost(void *ptr);
cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t stream);
cudaError_t cudaMemGetInfo(size_t *free, size_t *total);
cudaError_t cudaGetDeviceProperties(cudaDeviceProp *prop, int device);
cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value);

__ALLOCLINT_AND_ASYNC(cudaMemcpy, void *dst, const void *src, size_t count, __ALLOCLINT_KIND);
__ALLOCLINT_AND_ASYNC(cudaMemcpyPeer, void *dst, int dstDevice, const void *src, int srcDevice, size_t count);
__ALLOCLINT_AND_ASYNC(cudaMemcpyToSymbol, const void *symbol, const void *src, size_t count, size_t offset __ALLOCLINT_OR(0), __ALLOCLINT_KIND __ALLOCLINT_OR(cudaMemcpyHostToDevice));
__ALLOCLINT_AND_ASYNC(cudaMemcpyFromSymbol, void *dst, const void *symbol, size_t count, size_t offset __ALLOCLINT_OR(0), __ALLOCLINT_KIND __ALLOCLINT_OR(cudaMemcpyDeviceToHost));
__ALLOCLINT_AND_ASYNC(cudaMemcpy2D, void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height, __ALLOCLINT_KIND);
__ALLOCLINT_AND_ASYNC(cudaMemcpy2DToArray, cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch, size_t width, size_t height, __ALLOCLINT_KIND);
__ALLOCLINT_AND_ASYNC(cudaMemcpy2DFromArray, void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, __ALLOCLINT_KIND);
__ALLOCLINT_AND_ASYNC(cudaMemcpyToArray, cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count, __ALLOCLINT_KIND);
__ALLOCLINT_AND_ASYNC(cudaMemcpyFromArray, void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, __ALLOCLINT_KIND);
__ALLOCLINT_AND_ASYNC(cudaMemcpy3D, const cudaMemcpy3DParms *p);
__ALLOCLINT_AND_ASYNC(cudaMemcpy3DPeer, const cudaMemcpy3DPeerParms *p);
cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, __ALLOCLINT_KIND __ALLOCLINT_OR(cudaMemcpyDeviceToDevice));
cudaError_t cudaMemcpyArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t count, __ALLOCLINT_KIND __ALLOCLINT_OR(cudaMemcpyDeviceToDevice));
// What follows the count differs between releases.
cudaError_t cudaMemcpyBatchAsync(void *const *dsts, const void *const *srcs, const size_t *sizes, size_t count, ...);
cudaError_t cudaMemcpy3DBatchAsync(size_t numOps, cudaMemcpy3DBatchOp *opList, ...);
cudaError_t cudaMemPrefetchBatchAsync(void **ptrs, size_t *sizes, size_t count, ...);
cudaError_t cudaMemDiscardBatchAsync(void **ptrs, size_t *sizes, size_t count, ...);
cudaError_t cudaMemDiscardAndPrefetchBatchAsync(void **ptrs, size_t *sizes, size_t count, ...);
cudaError_t cudaMemPrefetchAsync(const void *devPtr, size_t count, ...);
cudaError_t cudaMemAdvise(const void *devPtr, size_t count, enum cudaMemoryAdvise advice, ...);

__ALLOCLINT_AND_ASYNC(cudaMemset, void *devPtr, int value, size_t count);
__ALLOCLINT_AND_ASYNC(cudaMemset2D, void *devPtr, size_t pitch, int value, size_t width, size_t height);
__ALLOCLINT_AND_ASYNC(cudaMemset3D, cudaPitchedPtr ptr, int value, cudaExtent extent);
cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *devPtr, size_t length __ALLOCLINT_OR(0), unsigned int flags __ALLOCLINT_OR(cudaMemAttachSingle));
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t minBytesToKeep);

__ALLOCLINT_COPY_NODE(, const cudaMemcpy3DParms *p);
__ALLOCLINT_COPY_NODE(1D, void *dst, const void *src, size_t count, __ALLOCLINT_KIND);
__ALLOCLINT_COPY_NODE(ToSymbol, const void *symbol, const void *src, size_t count, size_t offset, __ALLOCLINT_KIND);
__ALLOCLINT_COPY_NODE(FromSymbol, void *dst, const void *symbol, size_t count, size_t offset, __ALLOCLINT_KIND);
cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies, size_t numDependencies, cudaMemAllocNodeParams *params);
cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies, size_t numDependencies, const cudaMemsetParams *params);

cudaError_t cudaLaunchKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem __ALLOCLINT_OR(0), __ALLOCLINT_STREAM);
cudaError_t cudaLaunchCooperativeKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem __ALLOCLINT_OR(0), __ALLOCLINT_STREAM);
__host__ __device__ unsigned __cudaPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem __ALLOCLINT_OR(0), __ALLOCLINT_STREAM);

__host__ __device__ cudaExtent make_cudaExtent(size_t w, size_t h, size_t d);
__host__ __device__ cudaPos make_cudaPos(size_t x, size_t y, size_t z);
__host__ __device__ cudaPitchedPtr make_cudaPitchedPtr(void *d, size_t p, size_t xsz, size_t ysz);
__ALLOCLINT_END_C

#ifdef __cplusplus
extern "C++" {
template <class T> cudaError_t cudaMalloc(T **devPtr, size_t size);
template <class T> cudaError_t cudaMallocManaged(T **devPtr, size_t size, unsigned int flags = cudaMemAttachGlobal);
template <class T> cudaError_t cudaMallocHost(T **ptr, size_t size, unsigned int flags = 0);
template <class T> cudaError_t cudaHostAlloc(T **ptr, size_t size, unsigned int flags);
template <class T> cudaError_t cudaMallocAsync(T **ptr, size_t size, cudaStream_t stream);
template <class T> cudaError_t cudaMallocAsync(T **ptr, size_t size, cudaMemPool_t pool, cudaStream_t stream);
template <class T> cudaError_t cudaMallocFromPoolAsync(T **ptr, size_t size, cudaMemPool_t pool, cudaStream_t stream);
template <class T> cudaError_t cudaMallocPitch(T **devPtr, size_t *pitch, size_t width, size_t height);
template <class T> cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, T *devPtr, size_t length = 0, unsigned int flags = cudaMemAttachSingle);
template <class T> cudaError_t cudaMemcpyToSymbol(const T &symbol, const void *src, size_t count, size_t offset = 0, __ALLOCLINT_KIND = cudaMemcpyHostToDevice);
template <class T> cudaError_t cudaMemcpyToSymbolAsync(const T &symbol, const void *src, size_t count, size_t offset = 0, __ALLOCLINT_KIND = cudaMemcpyHostToDevice, __ALLOCLINT_STREAM);
template <class T> cudaError_t cudaMemcpyFromSymbol(void *dst, const T &symbol, size_t count, size_t offset = 0, __ALLOCLINT_KIND = cudaMemcpyDeviceToHost);
template <class T> cudaError_t cudaMemcpyFromSymbolAsync(void *dst, const T &symbol, size_t count, size_t offset = 0, __ALLOCLINT_KIND = cudaMemcpyDeviceToHost, __ALLOCLINT_STREAM);
template <class T> cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies, size_t numDependencies, const T &symbol, const void *src, size_t count, size_t offset, __ALLOCLINT_KIND);
template <class T> cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies, size_t numDependencies, void *dst, const T &symbol, size_t count, size_t offset, __ALLOCLINT_KIND);
template <class T, class U> cudaError_t cudaMemcpyBatchAsync(T *const *dsts, U *const *srcs, const size_t *sizes, size_t count, ...);
template <class T> cudaError_t cudaLaunchKernel(T *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem = 0, __ALLOCLINT_STREAM);
template <class T> cudaError_t cudaLaunchCooperativeKernel(T *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem = 0, __ALLOCLINT_STREAM);
}
#endif

#ifdef __ALLOCLINT_GPU_LANGUAGE
// Kernels may call these.
__device__ cudaError_t cudaMalloc(void **devPtr, size_t size);
template <class T> __device__ cudaError_t cudaMalloc(T **devPtr, size_t size);
__device__ cudaError_t cudaFree(void *devPtr);
__device__ cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, __ALLOCLINT_KIND, __ALLOCLINT_STREAM);
__device__ cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count, __ALLOCLINT_STREAM);
#endif

#undef __ALLOCLINT_KIND
#undef __ALLOCLINT_STREAM
#undef __ALLOCLINT_AND_ASYNC
#undef __ALLOCLINT_COPY_NODE
