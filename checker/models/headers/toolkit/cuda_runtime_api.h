// The toolkit's header, and what it no longer declares.
#pragma once
// IWYU pragma: always_keep
#include_next <cuda_runtime_api.h>
#include "../common/removed.h"

#if __ALLOCLINT_TOOLKIT__ >= 13000 && defined(__cplusplus)
// The forms that these calls had before CUDA 13.
extern "C++" {
cudaError_t cudaMemPrefetchAsync(const void *devPtr, size_t count, int device, cudaStream_t stream = 0);
cudaError_t cudaMemAdvise(const void *devPtr, size_t count, enum cudaMemoryAdvise advice, int device);
}
#endif
