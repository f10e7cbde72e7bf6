// Puts the open entries of a program's ledger into its report.
//
// An entry that a check has seen gives that sighting its standing. Any other
// becomes a sighting of its own, which stays hidden unless it must overflow.

#ifndef ALLOCLINT_CHECKS_ENTRIES_H
#define ALLOCLINT_CHECKS_ENTRIES_H

#include "checks/Proofs.h"
#include "checks/Sightings.h"
#include "checks/Verdict.h"

namespace alloclint {

/// The site of each of a report's sightings, and its verdict or null.
using SightedSites = std::vector<std::pair<const Site *, const Verdict *>>;

void addEntries(Solution &S, Proofs &Proved, const SightedSites &Sites,
                ProgramReport &Report);

/// "'w + 1' may overflow 'int'", with the place.
Doubt doubtAbout(const Entry &E);
/// "w + 1 > 2147483647".
std::string conditionOf(const Entry &E);

} // namespace alloclint

#endif
