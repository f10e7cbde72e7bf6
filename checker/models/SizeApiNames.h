// The built-in models as seen by code that scans text and has no AST.

#ifndef ALLOCLINT_MODELS_SIZEAPINAMES_H
#define ALLOCLINT_MODELS_SIZEAPINAMES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace alloclint {

enum class GpuVendor : uint8_t { None, Cuda, Hip };

/// For cudaMalloc, cuMemAlloc, hipFree and the like.
GpuVendor vendorOfIdentifier(llvm::StringRef Name);
/// For a name as an #include spells it.
GpuVendor vendorOfHeader(llvm::StringRef Name);

/// Whether Name is a CUDA or HIP function that takes a size, with or without a
/// _v2, _ptds or _ptsz suffix.
bool isGpuSizeApi(llvm::StringRef Name);

/// Every such name without suffix, sorted.
std::vector<std::string> gpuSizeApiNames();

} // namespace alloclint

#endif
