// Finds the variables that inputs enter by, and binds the assumptions to them.
//
//   int w = argc > 1 ? atoi(argv[1]) : 64;     w is an input
//   void draw(int w) { ... }  draw(w + 2);     draw::w is computed
//
// `--assume w=100` binds the first, and leaves the second at 102. A name binds
// the first of these kinds that has it: inputs, then constants and macros, then
// members and globals. A qualified name binds whatever has it, and a glob
// binds as each name that it matches would.

#ifndef ALLOCLINT_SOLVE_INPUTVARIABLES_H
#define ALLOCLINT_SOLVE_INPUTVARIABLES_H

#include "solve/Program.h"

namespace alloclint {

/// Fills Program::Inputs, and marks the quantities that hold them.
void findInputVariables(Program &P);

} // namespace alloclint

#endif
