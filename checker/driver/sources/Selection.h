// Picks the C and C++ files that can have a part in a GPU size.

#ifndef ALLOCLINT_DRIVER_SOURCES_SELECTION_H
#define ALLOCLINT_DRIVER_SOURCES_SELECTION_H

#include "driver/sources/Unit.h"
#include "llvm/ADT/BitVector.h"

namespace alloclint {

/// Selects the units that use a GPU API, those that call into them at any
/// depth, and those that define a function or variable that they use. Calls
/// are matched by name, to the nearest definition.
llvm::BitVector selectUnits(llvm::ArrayRef<Unit> Candidates);

/// Whether the file is CUDA or HIP source, or names a GPU API.
bool isGpuFile(const SourceFile &File);

} // namespace alloclint

#endif
