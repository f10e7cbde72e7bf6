// Runs a small integer function, such as nextPowerOfTwo(), on known arguments.
// Ranges cannot follow its loops, and clang evaluates only constexpr functions.

#ifndef ALLOCLINT_ANALYSIS_INTERPRETER_H
#define ALLOCLINT_ANALYSIS_INTERPRETER_H

#include "clang/AST/Decl.h"

namespace alloclint {

/// Nothing if F touches more than its own integers, overflows, or runs long.
std::optional<int64_t> interpret(const clang::FunctionDecl *F,
                                 llvm::ArrayRef<int64_t> Arguments);

} // namespace alloclint

#endif
