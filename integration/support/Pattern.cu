// Writing and verifying buffers up to their last byte.
#include "Harness.h"
#include "Simulation.h"

namespace {

/// Never zero, and unlike the byte 4 GiB away, so that neither untouched
/// memory nor a wrapped index passes.
__host__ __device__ unsigned char patternAt(size_t Index) {
  return 1 + Index % 251;
}

struct Layout {
  size_t Width, Rows, Pitch;

  __device__ size_t bytes() const { return Width * Rows; }
  __device__ size_t offset(size_t Index) const {
    return Index / Width * Pitch + Index % Width;
  }
};

constexpr unsigned Blocks = 2048, Threads = 256;
constexpr size_t Stride = size_t{Blocks} * Threads;

__device__ unsigned long long Matches;

__device__ size_t firstIndex() { return blockIdx.x * Threads + threadIdx.x; }

__global__ void writePattern(unsigned char *Buffer, Layout Shape) {
  for (size_t I = firstIndex(); I < Shape.bytes(); I += Stride)
    Buffer[Shape.offset(I)] = patternAt(I);
}

// Counts the right bytes, not the wrong ones, so that a kernel which stops
// early fails too.
__global__ void countMatches(const unsigned char *Buffer, Layout Shape,
                             bool Zero) {
  unsigned long long Count = 0;
  for (size_t I = firstIndex(); I < Shape.bytes(); I += Stride)
    Count += Buffer[Shape.offset(I)] == (Zero ? 0 : patternAt(I));
  atomicAdd(&Matches, Count);
}

void verify(const void *Buffer, Layout Shape, bool Zero) {
  if (simulation())
    return;
  unsigned long long Count = 0;
  CHECK(cudaMemcpyToSymbol(Matches, &Count, sizeof(Count)));
  countMatches<<<Blocks, Threads>>>(static_cast<const unsigned char *>(Buffer),
                                    Shape, Zero);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpyFromSymbol(&Count, Matches, sizeof(Count)));
  if (Count != Shape.Width * Shape.Rows)
    fail("wrong data on the device");
}

} // namespace

void writeAndVerify(void *Buffer, size_t Width, size_t Rows, size_t Pitch) {
  if (simulation())
    return;
  Layout Shape{Width, Rows, Pitch};
  writePattern<<<Blocks, Threads>>>(static_cast<unsigned char *>(Buffer),
                                    Shape);
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());
  verify(Buffer, Shape, /*Zero=*/false);
}

void writeAndVerify(void *Buffer, size_t Bytes) {
  writeAndVerify(Buffer, Bytes, 1, Bytes);
}

void verifyOnDevice(const void *Buffer, size_t Bytes) {
  verify(Buffer, {Bytes, 1, Bytes}, /*Zero=*/false);
}

void verifyZeroOnDevice(const void *Buffer, size_t Bytes) {
  verify(Buffer, {Bytes, 1, Bytes}, /*Zero=*/true);
}

void writeOnHost(void *Buffer, size_t Bytes) {
  if (simulation())
    return;
  for (size_t I = 0; I < Bytes; ++I)
    static_cast<unsigned char *>(Buffer)[I] = patternAt(I);
}

void verifyOnHost(const void *Buffer, size_t Bytes) {
  if (simulation())
    return;
  for (size_t I = 0; I < Bytes; ++I)
    if (static_cast<const unsigned char *>(Buffer)[I] != patternAt(I))
      fail("wrong data on the host");
}
