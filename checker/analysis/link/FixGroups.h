// Settles which of the planned fixes are offered, and which finding has them.

#ifndef ALLOCLINT_ANALYSIS_LINK_FIXGROUPS_H
#define ALLOCLINT_ANALYSIS_LINK_FIXGROUPS_H

#include "analysis/Link.h"
#include "analysis/link/Buffers.h"

namespace alloclint {

/// One place in the source, as each unit and instantiation sees it.
struct Cause {
  llvm::SmallVector<const Network::Site *, 1> Sites;
  /// The site that Reported describes.
  const Network::Site *Chosen = nullptr;
  std::optional<Finding> Reported;
  bool Suppressed = false;
};

/// Gives each reported cause its group and edits, or notes on why it has none.
/// Causes must be in the order of their findings.
void assignFixes(llvm::MutableArrayRef<Cause> Causes,
                 llvm::ArrayRef<const Summary *> Units, BufferTracker &Buffers,
                 FixVeto Veto);

} // namespace alloclint

#endif
