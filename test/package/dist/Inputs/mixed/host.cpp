#include <cuda_runtime.h>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <strstream>
#include <thread>

// Without the C++ library, the type of these factors would be unknown.
void *staging(std::int32_t nx, std::int32_t ny, std::int32_t nz) {
  void *cells;
  cudaMallocHost(&cells, nx * ny * nz * sizeof(float));
  return cells;
}
