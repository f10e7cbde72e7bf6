// Chooses a fix for each site, or finds what stands in the way.
//
// Widening a product can make a variable too narrow, and retyping that widens
// every expression that reads it. So a fix is a set of expressions and carriers
// that is closed under "flows into", and fixes that meet become one.

#ifndef ALLOCLINT_FIX_OLDPLANNER_H
#define ALLOCLINT_FIX_OLDPLANNER_H

#include "analysis/Summarize.h"

namespace alloclint {

Repairs planRepairs(const ValueGraph &P, SyntaxIndex &Syntax,
                    llvm::ArrayRef<Site> Sites, FeedsSize IsSize);

} // namespace alloclint

#endif
