#include "Elements.h"
#include "Harness.h"
#include <cstdlib>

static size_t Width, Elements = 1;
static __device__ unsigned long long Correct;

static __global__ void countCorrect(const unsigned char *Buffer, size_t Count,
                                    size_t Row, size_t Pitch) {
  unsigned long long Own = 0;
  for (size_t I = size_t{blockIdx.x} * blockDim.x + threadIdx.x; I < Count;
       I += size_t{gridDim.x} * blockDim.x)
    Own += Buffer[I / Row * Pitch + I % Row] == I % Period;
  atomicAdd(&Correct, Own);
}

void expectElements(int Count, char **Arguments) {
  Width = std::strtoull(Arguments[1], nullptr, 10);
  for (int I = 1; I < Count; ++I)
    Elements *= std::strtoull(Arguments[I], nullptr, 10);
  // Rows are padded.
  start(Elements + Elements / 2);
}

int verifyElements(const unsigned char *Buffer, size_t Pitch) {
  CHECK(cudaGetLastError());
  countCorrect<<<1024, 256>>>(Buffer, Elements, Width, Pitch ? Pitch : Width);
  unsigned long long Counted = 0;
  CHECK(cudaMemcpyFromSymbol(&Counted, Correct, sizeof Counted));
  if (Counted != Elements)
    fail("wrong elements");
  return finish();
}
