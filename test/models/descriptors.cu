// Sizes inside structures, with the bundled headers. every-size-of-cuda.test
// covers the toolkit's.
// RUN: env ALLOCLINT_CUDA_PATH=none %marked %s
#include <cuda.h>
#include <cuda_runtime.h>

void runtime(cudaTextureObject_t *texture, cudaExternalMemory_t *memory, int a, int b, int c) {
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, a * b * c); // BUG

  cudaResourceDesc linear = {}, unused = {};
  linear.res.linear.sizeInBytes = a * b * c * sizeof(float); // BUG: cudaCreateTextureObject
  unused.res.linear.sizeInBytes = a * b * c * sizeof(float);
  cudaCreateTextureObject(texture, &linear, nullptr, nullptr);

  cudaExternalMemoryHandleDesc imported = {};
  imported.size = a * b * c; // BUG
  imported.flags = a * b * c;
  cudaImportExternalMemory(memory, &imported);
}

void driver(CUgraph graph, CUgraphNode *node, CUmemoryPool *pool, int a, int b, int c) {
  cuCtxSetLimit(CU_LIMIT_MALLOC_HEAP_SIZE, a * b * c); // BUG

  CUDA_MEM_ALLOC_NODE_PARAMS request = {};
  request.bytesize = a * b * c; // BUG
  cuGraphAddMemAllocNode(node, graph, nullptr, 0, &request);

  CUmemPoolProps shape = {};
  shape.maxSize = a * b * c; // BUG
  cuMemPoolCreate(pool, &shape);
}
