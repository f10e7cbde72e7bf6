// What exact ranges say of each term of a module's survey. The rule for fixes
// goes by these alone; see fix/Rule.h.

#ifndef ALLOCLINT_CHECKS_TERMFACTS_H
#define ALLOCLINT_CHECKS_TERMFACTS_H

#include "solve/Solution.h"

namespace alloclint {

/// For each of the program's modules, the TermFact bits of each term.
std::vector<std::vector<uint8_t>> findTermFacts(Solution &S);

} // namespace alloclint

#endif
