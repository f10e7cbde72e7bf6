// Lists the project's own code inside a precompiled header.
//
// Clang can only load all of a header's declarations or files, and nearly all
// of those are the libraries'. So the header gets a hidden namespace, whose
// members point at the project's.

#ifndef ALLOCLINT_DRIVER_PARSE_PROJECTLAYER_H
#define ALLOCLINT_DRIVER_PARSE_PROJECTLAYER_H

#include "extract/SharedHeaders.h"

namespace alloclint {

/// Call it before the header is written.
void listProjectCode(clang::ASTContext &Context,
                     llvm::ArrayRef<clang::FileID> Files);

/// Empty unless the unit started from such a header.
SharedHeaders findProjectCode(clang::ASTContext &Context);

} // namespace alloclint

#endif
