// The format of a model file, which docs/libraries.md describes.

#ifndef ALLOCLINT_MODELS_MODELREADER_H
#define ALLOCLINT_MODELS_MODELREADER_H

#include "models/Models.h"

namespace alloclint {

/// Adds one file's entries to Into, behind those that it has.
llvm::Error readModel(llvm::MemoryBufferRef File, Models &Into);

} // namespace alloclint

#endif
