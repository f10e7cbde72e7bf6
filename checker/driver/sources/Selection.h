// Picks the C and C++ files that can have a part in a GPU size.

#ifndef ALLOCLINT_DRIVER_SOURCES_SELECTION_H
#define ALLOCLINT_DRIVER_SOURCES_SELECTION_H

#include "driver/sources/Unit.h"
#include "llvm/ADT/BitVector.h"

namespace alloclint {

/// Linking takes a main() and what it reaches for a whole program, so no file
/// that can hand a number to GPU code may be left out. This selects:
///  - the units that use a GPU API;
///  - those that store to a global or member that a selected unit names;
///  - those that call into any of these, at any depth;
///  - the helpers that all of them call, and each main() that shares a header
///    with them.
/// Calls are matched by name, to the nearest definition.
llvm::BitVector selectUnits(llvm::ArrayRef<Unit> Candidates);

/// Whether the file is CUDA or HIP source, or names a GPU API.
bool isGpuFile(const SourceFile &File);

} // namespace alloclint

#endif
