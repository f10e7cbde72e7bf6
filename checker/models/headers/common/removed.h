// Runtime names that CUDA 12 and 13 removed and older code still uses. The
// build derives HIP's from this file.
#pragma once
#include "declare.h"

#if !defined(__ALLOCLINT_TOOLKIT__) || __ALLOCLINT_TOOLKIT__ >= 12000
#ifndef __ALLOCLINT_TEXTURE_REFERENCES
#define __ALLOCLINT_TEXTURE_REFERENCES
struct textureReference {
  int normalized; enum cudaTextureFilterMode filterMode; enum cudaTextureAddressMode addressMode[3];
  struct cudaChannelFormatDesc channelDesc; int sRGB; unsigned int maxAnisotropy;
  enum cudaTextureFilterMode mipmapFilterMode; float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
};
struct surfaceReference { struct cudaChannelFormatDesc channelDesc; };
#ifdef __cplusplus
extern "C++" {
template <class T, int Type = 1, enum cudaTextureReadMode Mode = cudaReadModeElementType> struct texture : textureReference {
  texture(int normalized = 0, ...);
};
template <class T, int Type = 1> struct surface : surfaceReference {};
}
#endif
#endif

__ALLOCLINT_BEGIN_C
cudaError_t cudaBindTexture(size_t *offset, const struct textureReference *tex, const void *devPtr, const struct cudaChannelFormatDesc *desc, size_t size __ALLOCLINT_OR(~0u));
typedef cudaError_t __cuda_removed_call(__ALLOCLINT_ANY);
__cuda_removed_call cudaBindTexture2D, cudaBindTextureToArray, cudaBindTextureToMipmappedArray, cudaUnbindTexture,
    cudaBindSurfaceToArray, cudaGetTextureReference, cudaGetSurfaceReference, cudaGetTextureAlignmentOffset;
__ALLOCLINT_END_C
#ifdef __cplusplus
extern "C++" {
cudaError_t cudaBindTexture(size_t *offset, const textureReference &tex, const void *devPtr, size_t size = ~0u);
cudaError_t cudaBindTexture(size_t *offset, const textureReference &tex, const void *devPtr, const cudaChannelFormatDesc &desc, size_t size = ~0u);
}
#endif
#endif

#if !defined(__ALLOCLINT_TOOLKIT__) || __ALLOCLINT_TOOLKIT__ >= 13000
__ALLOCLINT_BEGIN_C
__cuda_removed_call cudaThreadSynchronize, cudaThreadExit, cudaThreadSetLimit, cudaThreadGetLimit,
    cudaThreadSetCacheConfig, cudaThreadGetCacheConfig, cudaSetDoubleForDevice, cudaSetDoubleForHost, cudaSetupArgument,
    cudaLaunch, cudaLaunchCooperativeKernelMultiDevice, cudaProfilerInitialize;
struct cudaLaunchParams { void *func; dim3 gridDim, blockDim; void **args; size_t sharedMem; cudaStream_t stream; };
__ALLOCLINT_END_C
#endif
