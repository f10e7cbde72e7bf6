// Stands between a case and the allocators, through the linker's --wrap. Prints
// each size as the library receives it, then passes the call on or simulates
// it. CMakeLists.txt wraps every function that this file defines.
#include "Harness.h"
#include "Simulation.h"

#include <dlfcn.h>

#define WRAP(Name, ...)                                                        \
  extern "C" decltype(Name) __real_##Name;                                     \
  extern "C" auto __wrap_##Name(__VA_ARGS__)

namespace {

/// Stands for every simulated buffer.
char Placeholder;

void printRequest(const char *Function, size_t Bytes) {
  std::printf("request: %s %zu\n", Function, Bytes);
}

cudaError_t simulateAllocation(void **Buffer, size_t Bytes, size_t Free) {
  // Like a real card, it cannot hand out all that it reports free.
  if (Bytes >= Free)
    return cudaErrorMemoryAllocation;
  *Buffer = &Placeholder;
  return cudaSuccess;
}

cudaError_t simulateOnCard(void **Buffer, size_t Width, size_t Rows = 1) {
  auto Simulated = simulation();
  size_t Bytes = 0;
  if (!Simulated || __builtin_mul_overflow(Width, Rows, &Bytes))
    return cudaErrorMemoryAllocation;
  return simulateAllocation(Buffer, Bytes, Simulated->Card);
}

/// Linking the driver would keep a case from starting where there is none.
template <typename Function> Function *driverFunction(const char *Name) {
  void *Driver = dlopen("libcuda.so.1", RTLD_NOW);
  void *Address = Driver ? dlsym(Driver, Name) : nullptr;
  if (!Address)
    fail(dlerror());
  return reinterpret_cast<Function *>(Address);
}

} // namespace

WRAP(cudaMemGetInfo, size_t *Free, size_t *Total) {
  cudaError_t Status = cudaSuccess;
  if (auto Simulated = simulation())
    *Free = *Total = Simulated->Card;
  else
    Status = __real_cudaMemGetInfo(Free, Total);
  std::printf("free: %zu\n", *Free);
  return Status;
}

WRAP(cudaMalloc, void **Buffer, size_t Bytes) {
  printRequest("cudaMalloc", Bytes);
  return simulation() ? simulateOnCard(Buffer, Bytes)
                      : __real_cudaMalloc(Buffer, Bytes);
}

WRAP(cudaMallocAsync, void **Buffer, size_t Bytes, cudaStream_t Stream) {
  printRequest("cudaMallocAsync", Bytes);
  return simulation() ? simulateOnCard(Buffer, Bytes)
                      : __real_cudaMallocAsync(Buffer, Bytes, Stream);
}

WRAP(cudaMallocManaged, void **Buffer, size_t Bytes, unsigned Flags) {
  printRequest("cudaMallocManaged", Bytes);
  if (simulation())
    return simulateOnCard(Buffer, Bytes);
  size_t Free = 0, Total = 0;
  CHECK(__real_cudaMemGetInfo(&Free, &Total));
  // Oversubscribing can hang the GPU, so no case may, however badly fixed.
  if (Bytes > Free)
    fail("refused: more managed memory than the card has free");
  return __real_cudaMallocManaged(Buffer, Bytes, Flags);
}

WRAP(cudaMallocHost, void **Buffer, size_t Bytes) {
  printRequest("cudaMallocHost", Bytes);
  if (auto Simulated = simulation())
    return simulateAllocation(Buffer, Bytes, Simulated->Host);
  return __real_cudaMallocHost(Buffer, Bytes);
}

WRAP(cudaMallocPitch, void **Buffer, size_t *Pitch, size_t Width, size_t Rows) {
  std::printf("request: cudaMallocPitch %zu x %zu\n", Width, Rows);
  if (!simulation())
    return __real_cudaMallocPitch(Buffer, Pitch, Width, Rows);
  *Pitch = Width;
  return simulateOnCard(Buffer, Width, Rows);
}

WRAP(cudaMalloc3D, cudaPitchedPtr *Buffer, cudaExtent Extent) {
  std::printf("request: cudaMalloc3D %zu x %zu x %zu\n", Extent.width,
              Extent.height, Extent.depth);
  if (!simulation())
    return __real_cudaMalloc3D(Buffer, Extent);
  Buffer->pitch = Extent.width;
  return simulateOnCard(&Buffer->ptr, Extent.width,
                        Extent.height * Extent.depth);
}

WRAP(cudaFree, void *Buffer) {
  return simulation() ? cudaSuccess : __real_cudaFree(Buffer);
}

WRAP(cudaMemcpy, void *To, const void *From, size_t Bytes,
     cudaMemcpyKind Kind) {
  printRequest("cudaMemcpy", Bytes);
  return simulation() ? cudaSuccess : __real_cudaMemcpy(To, From, Bytes, Kind);
}

WRAP(cudaMemset, void *Buffer, int Value, size_t Bytes) {
  printRequest("cudaMemset", Bytes);
  return simulation() ? cudaSuccess : __real_cudaMemset(Buffer, Value, Bytes);
}

WRAP(cuMemAlloc_v2, CUdeviceptr *Buffer, size_t Bytes) {
  printRequest("cuMemAlloc", Bytes);
  if (!simulation())
    return driverFunction<decltype(cuMemAlloc)>("cuMemAlloc_v2")(Buffer, Bytes);
  void *Address = nullptr;
  if (simulateOnCard(&Address, Bytes) != cudaSuccess)
    return CUDA_ERROR_OUT_OF_MEMORY;
  *Buffer = reinterpret_cast<CUdeviceptr>(Address);
  return CUDA_SUCCESS;
}

WRAP(cuMemFree_v2, CUdeviceptr Buffer) {
  if (simulation())
    return CUDA_SUCCESS;
  return driverFunction<decltype(cuMemFree)>("cuMemFree_v2")(Buffer);
}

WRAP(malloc, size_t Bytes) {
  // Small requests are the runtime's own.
  if (Bytes < 1024 * MiB)
    return __real_malloc(Bytes);
  printRequest("malloc", Bytes);
  auto Simulated = simulation();
  if (!Simulated)
    return __real_malloc(Bytes);
  void *Buffer = nullptr;
  simulateAllocation(&Buffer, Bytes, Simulated->Host);
  return Buffer;
}

WRAP(free, void *Buffer) {
  if (Buffer != &Placeholder)
    __real_free(Buffer);
}
