// Finds the functions of shared headers that a unit leaves to another.
//
// A sample includes helper_image.h for one function, and would analyse forty.
// One of the header's includers reads them all. The others read those that
// their own code leads to.

#ifndef ALLOCLINT_EXTRACT_LOWER_UNUSED_H
#define ALLOCLINT_EXTRACT_LOWER_UNUSED_H

#include "extract/SharedHeaders.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

/// Those of the definitions that another unit reads, and that none of the rest
/// leads to. A template is among them only with all its instantiations.
llvm::DenseSet<const clang::NamedDecl *>
findUnused(llvm::ArrayRef<const clang::NamedDecl *> Definitions,
           const SharedHeaders &Shared);

} // namespace alloclint

#endif
