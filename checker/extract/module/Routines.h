// Translates small integer functions into the routines of ir/Routine.h.

#ifndef ALLOCLINT_EXTRACT_MODULE_ROUTINES_H
#define ALLOCLINT_EXTRACT_MODULE_ROUTINES_H

#include "extract/module/Tables.h"

namespace alloclint {

/// Unsupported unless F takes and returns integers, and is short.
Instruction routineOf(const clang::FunctionDecl *F, Tables &Lists);

} // namespace alloclint

#endif
