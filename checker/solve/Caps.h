// Each unit has worked out what its guards prove. This checks the premises of
// those proofs against the whole program, and narrows the values that pass.

#ifndef ALLOCLINT_SOLVE_CAPS_H
#define ALLOCLINT_SOLVE_CAPS_H

#include "solve/Program.h"

namespace alloclint {

void applyCaps(Program &P);

} // namespace alloclint

#endif
