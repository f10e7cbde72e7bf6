// Puts the open entries of a program's ledger into its report.
//
// An entry that a check has seen gives that finding its standing. Any other
// becomes a finding of its own, which stays hidden unless it must overflow.

#ifndef ALLOCLINT_CHECKS_ENTRIES_H
#define ALLOCLINT_CHECKS_ENTRIES_H

#include "checks/DraftFinding.h"
#include "checks/ProgramReport.h"
#include "checks/Proofs.h"

namespace alloclint {

/// The hazard of each of a report's findings, and its draft or null.
using FoundHazards =
    std::vector<std::pair<const Hazard *, const DraftFinding *>>;

void addEntries(Solution &S, Proofs &Proved, const FoundHazards &Hazards,
                ProgramReport &Report);

/// "'w + 1' may overflow 'int'", with the place.
CitedEntry cite(const Entry &E);
/// "'w + 1'" or "the y side of the grid".
std::string subjectOf(const Entry &E);
/// "w + 1 > 2147483647".
std::string conditionOf(const Entry &E);

} // namespace alloclint

#endif
