// Replaces a file so that a reader sees its old contents or its new ones.

#ifndef ALLOCLINT_AUDIT_APPLY_ATOMICFILE_H
#define ALLOCLINT_AUDIT_APPLY_ATOMICFILE_H

#include "llvm/Support/Error.h"

namespace alloclint {

/// For reports and baselines. Follows a symbolic link, keeps the mode of a file
/// that exists, and writes straight to a device or a pipe. The error names Path.
llvm::Error writeAtomically(llvm::StringRef Path, llvm::StringRef Contents);

} // namespace alloclint

#endif
