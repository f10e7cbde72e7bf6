// Chooses guards in place of wider types: as few as cover the findings.
//
// A guard stops only runs that would overflow, so it is safe by itself, and
// need not wait for the rest of a repair.

#ifndef ALLOCLINT_FIX_GUARDPLANNER_H
#define ALLOCLINT_FIX_GUARDPLANNER_H

#include "fix/Planner.h"

namespace alloclint {

/// As planFixes(). The surveys must have guards.
void planGuards(llvm::MutableArrayRef<FindingToFix> ToFix,
                llvm::ArrayRef<SurveyedUnit> Units, const PlanOptions &Options);

/// Gives each reported finding the GuardEdits that it needs by itself.
void offerGuards(llvm::ArrayRef<FindingToFix> ToFix,
                 llvm::ArrayRef<SurveyedUnit> Units);

} // namespace alloclint

#endif
