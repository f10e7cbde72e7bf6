// Says of one narrow step whether it is likely not to fit, and in what way.

#ifndef ALLOCLINT_SOLVE_JUDGE_H
#define ALLOCLINT_SOLVE_JUDGE_H

#include "solve/Ranges.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

class Judge {
public:
  Judge(const Program &P, Ranges &Known);

  std::optional<HazardKind> hazardOf(const Quantity *V);
  /// The limit of the loop whose condition has this read of its counter, or
  /// null.
  const Quantity *limitOf(const Quantity *Read) const {
    return LoopLimits.lookup(Read);
  }

private:
  bool isOversized(const Quantity *Product);
  bool outgrowsCounter(const Quantity *Counter, const Quantity *Limit);
  bool runsTooFar(const Quantity *Read);
  bool packsBits(const Quantity *V);
  /// The most that V's products contribute to it.
  Number grown(const Quantity *V);
  /// The most that V can be, leaving out what sums and round-ups add.
  Number peak(const Quantity *V);

  Ranges &R;
  /// The limit of each loop, by the read of the counter in its condition.
  llvm::DenseMap<const Quantity *, const Quantity *> LoopLimits;
  /// The first read of each variable that a counted loop changes, but does not
  /// compare.
  llvm::DenseSet<const Quantity *> UncomparedReads;
  llvm::DenseMap<const Quantity *, Number> Grown;
};

} // namespace alloclint

#endif
