// The toolkit's header, and what it no longer declares.
#pragma once
// IWYU pragma: always_keep
#include_next <cuda.h>

#if __ALLOCLINT_TOOLKIT__ >= 13000 && defined(__cplusplus)
// The form that this call had before CUDA 13.
extern "C++" CUresult cuCtxCreate(CUcontext *context, unsigned int flags, CUdevice device);
#endif
