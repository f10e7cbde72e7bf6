// The part of a program that lies between a hazard and a sink, with the paths
// that respect calls.
//
//   int twice(int n) { return 2 * n; }
//   a = twice(w * h);  cudaMalloc(&p, twice(8));
//
// `w * h` enters twice() by the first call, so it leaves by that call too and
// does not reach cudaMalloc.

#ifndef ALLOCLINT_SOLVE_NETWORK_H
#define ALLOCLINT_SOLVE_NETWORK_H

#include "solve/Dataflow.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

namespace alloclint {

/// Calls, the innermost first, that a value is thought of in.
using CallChain = llvm::SmallVector<const Invocation *, 3>;

/// A value, and whether the path to it has entered a function by a call.
struct Visit {
  const Quantity *At;
  bool Inside = false;

  unsigned key() const { return At->Id * 2 + Inside; }
};

class Network {
public:
  struct Edge {
    const Quantity *From, *To;
    Scale By;
    Crossing Crosses;
    /// The value whose Step tells of this edge, or null.
    const Quantity *Said;
    /// See isUpperLimit().
    bool IsLimit = false;
  };
  using Indices = llvm::SmallVector<unsigned, 2>;

  /// Keeps what lies between Starts and the program's uses.
  Network(const Program &P, const Dataflow &Values, Ranges &R,
          llvm::ArrayRef<const Quantity *> Starts);

  /// Where a path goes along E, if it may.
  static std::optional<Visit> advance(Visit From, const Edge &E);

  bool contains(const Quantity *V) const { return Kept[V->Id]; }
  /// Indices into Edges.
  llvm::ArrayRef<unsigned> out(const Quantity *V) const {
    return listAt(Out, V);
  }
  llvm::ArrayRef<unsigned> in(const Quantity *V) const { return listAt(In, V); }
  /// Indices into Program::Uses.
  llvm::ArrayRef<unsigned> usesOf(const Quantity *V) const {
    return listAt(UsesAt, V);
  }

  /// The Starts that feed the size V when its function is called through Calls,
  /// the nearest first.
  std::vector<const Quantity *> startsFeeding(const Quantity *V,
                                              const CallChain &Calls);

  std::vector<Edge> Edges;

private:
  using Lists = llvm::DenseMap<const Quantity *, Indices>;

  static llvm::ArrayRef<unsigned> listAt(const Lists &All, const Quantity *V) {
    auto Found = All.find(V);
    return Found == All.end() ? llvm::ArrayRef<unsigned>()
                              : llvm::ArrayRef(Found->second);
  }
  void addEdge(const Edge &E);
  void addCallShortcuts();
  std::vector<const Quantity *>
  searchBack(const Quantity *V, const CallChain &Calls, bool CrossesShared);

  llvm::BitVector Kept;
  llvm::DenseSet<const Quantity *> IsStart;
  Lists Out, In, UsesAt;
  /// The edges into each parameter, by call.
  llvm::DenseMap<std::pair<const Quantity *, const Invocation *>, Indices>
      Passed;
  /// What feeds a member or a global is the same for every size that reads it.
  std::map<const Quantity *, std::vector<const Quantity *>> FeedingShared;
};

} // namespace alloclint

#endif
