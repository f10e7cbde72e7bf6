// The size API table as seen by code that scans text and has no AST.

#ifndef ALLOCLINT_MODELS_SIZEAPINAMES_H
#define ALLOCLINT_MODELS_SIZEAPINAMES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace alloclint {

/// Whether Name is a CUDA or HIP function that takes a size, with or without a
/// _v2, _ptds or _ptsz suffix.
bool isGpuSizeApi(llvm::StringRef Name);

/// Every such name without suffix, sorted.
std::vector<std::string> gpuSizeApiNames();

} // namespace alloclint

#endif
