// Applies edits to text in memory.

#ifndef ALLOCLINT_AUDIT_APPLY_EDITS_H
#define ALLOCLINT_AUDIT_APPLY_EDITS_H

#include "analysis/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <map>

namespace alloclint {

/// Each file's edits, sorted by offset.
using EditsByFile = std::map<std::string, std::vector<Edit>>;

EditsByFile editsByFile(llvm::ArrayRef<Edit> Edits);
EditsByFile editsByFile(llvm::ArrayRef<Finding> Findings);

/// Takes the sorted edits of one file. Fails if they overlap or pass its end.
llvm::Expected<std::string> applyEdits(llvm::StringRef Text,
                                       llvm::ArrayRef<Edit> Edits);

} // namespace alloclint

#endif
