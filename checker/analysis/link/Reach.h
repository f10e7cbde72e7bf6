// Which nodes reach a size, and by what path.

#ifndef ALLOCLINT_ANALYSIS_LINK_REACH_H
#define ALLOCLINT_ANALYSIS_LINK_REACH_H

#include "analysis/link/Network.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace alloclint {

/// One way from a node to a size.
struct Route {
  const Network::Sink *To = nullptr;
  Scale By;
  /// The first few edges that have something to say.
  llvm::SmallVector<const Network::Edge *, 4> Steps;
};

class Reach {
public:
  explicit Reach(const Network &Net) : Net(Net) {}

  /// Searches back from the chosen sinks of one purpose, once for all sites.
  void solve(Purpose For,
             llvm::function_ref<bool(const Network::Sink &)> Counts = nullptr);

  bool reaches(Visit From, Purpose For) const {
    return Hops[static_cast<size_t>(For)].contains(From.key());
  }
  /// A host or GPU allocation.
  bool reachesAllocation(Visit From) const;
  bool reachesCopy(Visit From) const {
    return reaches(From, Purpose::GpuCopy) || reaches(From, Purpose::HostCopy);
  }

  /// The shortest route to a size of this purpose, which must exist.
  Route shortest(unsigned Node, Purpose For) const;
  /// Routes to the nearest sizes of the given purposes. The search is bounded,
  /// to keep a chain of sites from costing its length squared.
  std::vector<Route> nearby(unsigned Node, llvm::ArrayRef<Purpose> For) const;

private:
  struct Hop {
    unsigned Edge, Sink;
    Visit Next;
    Scale By;
  };
  const Network &Net;
  std::array<llvm::DenseMap<unsigned, Hop>, PurposeCount> Hops;
};

/// Follows E at the end of a route.
Route extended(Route R, const Network::Edge &E);

} // namespace alloclint

#endif
