// The sizes that a library's model finds in a call.

#ifndef ALLOCLINT_EXTRACT_LIBRARY_LIBRARYSIZES_H
#define ALLOCLINT_EXTRACT_LIBRARY_LIBRARYSIZES_H

#include "extract/lower/CallShape.h"

namespace alloclint {

/// Whether the argument is an integer passed by value, and no flag.
bool isCount(const CallShape &Call, unsigned Index);

/// In the order of the arguments.
llvm::SmallVector<SizeArgument, 2>
modelledSizes(const CallShape &Call, const clang::ASTContext &Context);

/// Makes each of calloc's two sizes the other's unit, where that is a constant.
void pairUnits(llvm::MutableArrayRef<SizeArgument> Pair, const CallShape &Call,
               const clang::ASTContext &Context);

} // namespace alloclint

#endif
