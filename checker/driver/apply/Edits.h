// Applies edits to text in memory.

#ifndef ALLOCLINT_DRIVER_APPLY_EDITS_H
#define ALLOCLINT_DRIVER_APPLY_EDITS_H

#include "report/Diff.h"
#include "llvm/Support/Error.h"

namespace alloclint {

/// Takes the sorted edits of one file. Fails if they overlap or pass its end.
llvm::Expected<std::string> applyEdits(llvm::StringRef Text,
                                       llvm::ArrayRef<Edit> Edits);

} // namespace alloclint

#endif
