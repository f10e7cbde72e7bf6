// Builds a layer of precompiled headers.

#ifndef ALLOCLINT_DRIVER_PARSE_PRECOMPILE_H
#define ALLOCLINT_DRIVER_PARSE_PRECOMPILE_H

#include "driver/parse/Layer.h"

namespace alloclint {

/// Runs in a worker. Leaves out the wanted headers that are absent or have
/// errors; a project layer is then not built. Returns the manifest and the
/// precompiled header as one string.
std::string precompile(const Layer &L, const Toolchain &Tools);

/// Fills in L from such a string, which must outlive it.
bool adoptPrecompiled(llvm::StringRef Bytes, Layer &L);

} // namespace alloclint

#endif
