// What every case needs around its allocation. A case ends by printing one
// line, "outcome: ..." or "skip: ...", which Run.cmake judges.
#ifndef ALLOCLINT_INTEGRATION_HARNESS_H
#define ALLOCLINT_INTEGRATION_HARNESS_H

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <stddef.h>

/// The usual error-checking macro, which the fixes have to see through.
#define CHECK(Call)                                                            \
  do {                                                                         \
    checkStatus(Call);                                                         \
  } while (0)

/// Returns Value in a way that neither compiler nor checker can follow, as if
/// it had been read from the user's input.
int input(int Value);

/// Creates the context, then skips the case unless the card and the host have
/// that much memory free, and a margin.
void start(size_t DeviceBytes, size_t HostBytes = 0);

void checkStatus(cudaError_t Status);
void checkStatus(CUresult Status);

/// Ends the case with this outcome, after clearing the runtime's error and
/// testing whether the context has survived.
[[noreturn]] void fail(const char *Outcome);

/// Has a kernel write a pattern to every byte, and another read it back.
void writeAndVerify(void *Buffer, size_t Bytes);
void writeAndVerify(void *Buffer, size_t Width, size_t Rows, size_t Pitch);

/// The same pattern, in steps, for cases that copy it about.
void writeOnHost(void *Buffer, size_t Bytes);
void verifyOnHost(const void *Buffer, size_t Bytes);
void verifyOnDevice(const void *Buffer, size_t Bytes);
void verifyZeroOnDevice(const void *Buffer, size_t Bytes);

/// Reports success. Returns main's exit status.
int finish();

#endif
