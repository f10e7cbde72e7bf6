// Ties copies to the allocations of the buffers they touch.

#ifndef ALLOCLINT_ANALYSIS_LINK_BUFFERS_H
#define ALLOCLINT_ANALYSIS_LINK_BUFFERS_H

#include "analysis/link/Reach.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

class BufferTracker {
public:
  BufferTracker(const Network &Net, const Reach &Paths);

  /// The nodes that are passed to a call along with a buffer whose size comes
  /// from any site.
  llvm::DenseSet<unsigned> sizesUsedWithSuspectBuffers();

  /// Given a site that stays narrow, returns the nodes that feed a copy of a
  /// buffer which it sizes. Each node is returned once over all calls.
  std::vector<unsigned> copiesLimitedBy(unsigned SiteNode);

private:
  /// Follows a size to the buffers it allocates, and those to the sizes that
  /// are passed along with them. Skips what Sizes and Buffers already hold.
  std::vector<Visit> follow(unsigned From, llvm::DenseSet<unsigned> &Sizes,
                            llvm::DenseSet<unsigned> &Buffers);

  const Network &Net;
  const Reach &Paths;
  /// A narrow site that feeds the copy as well limits both alike. Telling that
  /// takes a search for each site, so past a budget the searches are pooled
  /// and every such copy counts as limited.
  size_t Work = 0, Budget;
  llvm::DenseSet<unsigned> PooledSizes, PooledBuffers, Limited;
};

} // namespace alloclint

#endif
