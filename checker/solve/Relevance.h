// Which values of a program can make a large run go wrong: those that reach a
// size, a subscript, a launch or a test, and those that grow with an input that
// sizes a buffer, wherever they go.

#ifndef ALLOCLINT_SOLVE_RELEVANCE_H
#define ALLOCLINT_SOLVE_RELEVANCE_H

#include "solve/Feeders.h"
#include "solve/SmallRuns.h"

namespace alloclint {

class Relevance {
public:
  Relevance(const Program &P, SmallRuns &Small);

  bool matters(const Quantity *V) const {
    return ReachesSink[V->Id] || ReachesTest[V->Id] || Grows[V->Id];
  }
  /// An allocation whose input feeds V, or null.
  const Use *allocationFor(const Quantity *V) const;
  bool hasUsers(const Quantity *V) const { return !usersOf(V).empty(); }
  /// Roots and all that they feed, by ID.
  llvm::BitVector fedBy(llvm::ArrayRef<const Quantity *> Roots,
                        FeederFilter Follows = nullptr) const;

  /// Each by ID.
  llvm::BitVector ReachesSink, ReachesTest, Grows;

private:
  llvm::ArrayRef<const Quantity *> usersOf(const Quantity *V) const {
    return llvm::ArrayRef(Users).slice(First[V->Id],
                                       First[V->Id + 1] - First[V->Id]);
  }
  void findUsers();
  void findAllocations();
  void findGrowing(SmallRuns &Small);

  const Program &P;
  std::vector<unsigned> First;
  std::vector<const Quantity *> Users;
  std::vector<const Use *> Allocations;
};

} // namespace alloclint

#endif
