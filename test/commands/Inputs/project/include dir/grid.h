#pragma once
#include <cuda_runtime.h>

static_assert(sizeof(TITLE) == 4, "the quotes and the space survive");

inline void *deviceBytes(size_t bytes) {
  void *buffer = nullptr;
  cudaMalloc(&buffer, bytes);
  return buffer;
}
