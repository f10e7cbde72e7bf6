// Runs the routines of ir/Routine.h.

#ifndef ALLOCLINT_SOLVE_INTERPRETER_H
#define ALLOCLINT_SOLVE_INTERPRETER_H

#include "solve/Program.h"

namespace alloclint {

/// Nothing if F touches more than its own integers, overflows, or runs long.
std::optional<int64_t> interpret(const Program &P, const Procedure &F,
                                 llvm::ArrayRef<int64_t> Arguments);

} // namespace alloclint

#endif
