// cuda-alloc-all-free-memory.

#ifndef ALLOCLINT_ANALYSIS_LINK_ALLFREE_H
#define ALLOCLINT_ANALYSIS_LINK_ALLFREE_H

#include "analysis/link/Reach.h"

namespace alloclint {

/// Adds a finding for each allocation that a reported amount of free memory
/// reaches whole, unless it also reaches a retry with less.
void findAllFreeMemory(const Network &Net, const Reach &Paths,
                       std::vector<Finding> &Findings);

} // namespace alloclint

#endif
