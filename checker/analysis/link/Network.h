// The flow graphs of all units as one, with each symbol a single node.

#ifndef ALLOCLINT_ANALYSIS_LINK_NETWORK_H
#define ALLOCLINT_ANALYSIS_LINK_NETWORK_H

#include "analysis/FlowGraph.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"

namespace alloclint {

/// A node, and how a path got there: a path that has entered a function by a
/// call may not leave it towards the function's other callers.
struct Visit {
  unsigned Node;
  bool Inside = false;

  unsigned key() const { return Node * 2 + Inside; }
};

class Network {
public:
  struct Edge : FlowEdge {
    const Summary *Unit;

    const FlowStep *step() const {
      return Step == NoIndex ? nullptr : &Unit->Graph->Steps[Step];
    }
  };
  template <typename T> struct Placed {
    const T *Data;
    const Summary *Unit;
    unsigned Node;

    const T *operator->() const { return Data; }
  };
  using Sink = Placed<FlowSink>;
  using Site = Placed<FlowSite>;
  using Indices = llvm::SmallVector<unsigned, 2>;

  explicit Network(llvm::ArrayRef<const Summary *> Units);

  /// Where a path goes along E, if it may.
  std::optional<Visit> advance(Visit From, const FlowEdge &E) const;

  unsigned Nodes = 0;
  std::vector<Edge> Edges;
  /// By node: indices into Edges.
  std::vector<Indices> Out, In;
  llvm::BitVector Shared;
  std::vector<Sink> Sinks;
  std::vector<Site> Sites;
  /// By node: indices into Sinks.
  llvm::DenseMap<unsigned, Indices> SinksAt;

  llvm::DenseMap<unsigned, llvm::SmallVector<FlowEdge, 1>> AliasesFrom;
  /// The buffers of the call that takes a size, and the reverse.
  llvm::DenseMap<unsigned, Indices> Produced, Given, SizesGivenWith;

private:
  void addEdge(const Edge &E);
  void addCallShortcuts();
  void dropSitesThatFit(std::vector<unsigned> Foreign);
};

/// Nothing if the position is in no file.
std::optional<Location> locate(const Summary *Unit, const Position &At);

} // namespace alloclint

#endif
