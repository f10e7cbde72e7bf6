// Settles which of the planned fixes are offered, and which finding has them.

#ifndef ALLOCLINT_FIX_OFFERS_H
#define ALLOCLINT_FIX_OFFERS_H

#include "fix/Atlas.h"

namespace alloclint::fix {

/// The findings that one set of edits repairs.
struct Group {
  /// In ascending order.
  llvm::SmallVector<unsigned, 1> ToFix;
  std::vector<Edit> Edits;
  /// See Draft::Divisions.
  std::vector<Location> Divisions = {};
};

/// Drops the groups that overlap, that Veto objects to, or that would let a
/// copy outgrow its buffer. Their findings get an obstacle.
std::vector<Group> reviewGroups(llvm::MutableArrayRef<FindingToFix> ToFix,
                                std::vector<Group> Groups, FixVeto Veto);

/// Gives the findings their edits, or a note for each obstacle. A finding that
/// has both has an unsafe fix, and the obstacles say why.
void handOver(llvm::ArrayRef<FindingToFix> ToFix, std::vector<Group> Groups);

} // namespace alloclint::fix

#endif
