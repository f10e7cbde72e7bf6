// Keeps the arithmetic on constants that a generated header or a -D flag would
// have defined:
//   #include "problem_size.h"   // not found
//   size_t bytes = GRID_ROWS * GRID_BAND * sizeof(double);
// Clang would give up on the whole expression. Here each such name becomes an
// 'extern int', of which the analysis knows nothing but the type.

#ifndef ALLOCLINT_DRIVER_PARSE_MISSINGCONSTANTS_H
#define ALLOCLINT_DRIVER_PARSE_MISSINGCONSTANTS_H

#include "driver/parse/Tracer.h"

namespace alloclint {

/// Applies to names in capitals that the project's code uses as numbers. Trace
/// is told of each use. Roles and Trace must outlive the parse.
void guessMissingConstants(clang::Sema &S, FileRoles &Roles, Tracer &Trace);

} // namespace alloclint

#endif
