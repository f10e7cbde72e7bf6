// Settles which of the planned fixes are offered, and which finding has them.

#ifndef ALLOCLINT_FIX_OFFERS_H
#define ALLOCLINT_FIX_OFFERS_H

#include "fix/Atlas.h"

namespace alloclint::fix {

/// The causes that one set of edits repairs.
struct Repair {
  /// In ascending order.
  llvm::SmallVector<unsigned, 1> Causes;
  std::vector<Edit> Edits;
};

/// Gives a reported cause a "no fix" note for each obstacle.
void refuse(Cause &C, llvm::ArrayRef<Hindrance> Obstacles);

/// Drops the repairs that overlap, that Veto objects to, or that would let a
/// copy outgrow its buffer. Hands the rest to the findings.
void offerRepairs(llvm::MutableArrayRef<Cause> Causes,
                  std::vector<Repair> Repairs, FixVeto Veto);

} // namespace alloclint::fix

#endif
