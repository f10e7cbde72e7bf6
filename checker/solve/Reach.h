// Which values reach a sink, and by what path.

#ifndef ALLOCLINT_SOLVE_REACH_H
#define ALLOCLINT_SOLVE_REACH_H

#include "solve/Network.h"
#include <array>

namespace alloclint {

/// One way from a value to a sink.
struct Route {
  const Use *To = nullptr;
  Scale By;
  /// The first few values on the way whose Step has something to say.
  llvm::SmallVector<const Quantity *, 4> Steps;
  /// It passes through the n of some `i < n`.
  bool AsLimit = false;

  Route then(const Network::Edge &E) const;
};

/// Whether a sink picks elements, rather than counting them.
inline bool isIndexing(Purpose For) {
  return For == Purpose::Subscript || For == Purpose::LibraryCount;
}

class Reach {
public:
  Reach(const Program &P, const Network &Net) : P(P), Net(Net) {}

  /// Searches back from the chosen sinks of one purpose, once for all hazards.
  void solve(Purpose For, llvm::function_ref<bool(const Use &)> Counts);

  bool reaches(Visit From, Purpose For) const {
    return Hops[static_cast<size_t>(For)].contains(From.key());
  }
  /// The shortest route to a sink of this purpose, which must exist.
  Route shortest(const Quantity *From, Purpose For) const;
  /// The first edges of that route, and whether they are all of it.
  bool path(const Quantity *From, Purpose For,
            std::vector<const Network::Edge *> &Edges) const;
  /// Routes to the nearest sinks of the given purposes. The search is bounded,
  /// to keep a chain of hazards from costing its length squared.
  std::vector<Route> nearby(const Quantity *From,
                            llvm::ArrayRef<Purpose> For) const;

private:
  struct Hop {
    unsigned Edge, Sink;
    Visit Next;
    Scale By;
  };

  const Program &P;
  const Network &Net;
  std::array<llvm::DenseMap<unsigned, Hop>, PurposeCount> Hops;
  llvm::DenseSet<const Use *> Counted;
};

} // namespace alloclint

#endif
