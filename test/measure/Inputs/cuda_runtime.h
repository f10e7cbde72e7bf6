/* Enough of CUDA to run a test on the host. It prints each size that is asked
 * for, and runs the first and the last block of a launch. */
#pragma once
#pragma GCC system_header
#include <stdio.h>
#include <stdlib.h>

static inline int cudaMalloc(void **pointer, size_t bytes) {
  printf("%zu bytes\n", bytes);
  fflush(stdout);
  *pointer = malloc(bytes < 1 << 28 ? bytes : 1);
  return 0;
}

static inline int cudaFree(void *pointer) {
  free(pointer);
  return 0;
}

#ifdef __cplusplus
#define __global__
#define __host__
#define __device__

struct dim3 {
  unsigned x, y, z;
  dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};
static dim3 gridDim, blockDim, blockIdx, threadIdx;

template <class Thread> void launch(dim3 grid, dim3 block, Thread thread) {
  gridDim = grid;
  blockDim = block;
  for (unsigned last = 0; last < 2; ++last) {
    blockIdx = dim3(last * (grid.x - 1), last * (grid.y - 1), 0);
    for (threadIdx.y = 0; threadIdx.y < block.y; ++threadIdx.y)
      for (threadIdx.x = 0; threadIdx.x < block.x; ++threadIdx.x)
        thread();
  }
}
#endif
