// Finds the narrow steps whose value may not fit, and gathers them into sites.
//
// In `int n = w * h * d;` both products are hazards, and they are one site: one
// fault with one fix.

#ifndef ALLOCLINT_SOLVE_HAZARDS_H
#define ALLOCLINT_SOLVE_HAZARDS_H

#include "solve/Ranges.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

/// What a value is a product of.
struct Factors {
  unsigned RunTime = 0;
  Number Constant = 1;
  bool HasSizeof = false;
  /// One run-time factor is the number of GPUs, too few to make a volume.
  bool HasDeviceCount = false;

  /// The risk where nothing is known of the inputs.
  Risk risk() const {
    if (RunTime - HasDeviceCount >= 3 || Constant >= 65536)
      return Risk::High;
    return RunTime >= 2 || Constant >= 32 ? Risk::Medium : Risk::Low;
  }
};

/// The most that the y and z sides of a grid can be.
inline constexpr Number MaxGridSide = 65535;

struct Site {
  /// Inner ones come before outer ones.
  llvm::SmallVector<const Quantity *, 2> Hazards;
  /// The hazard that the message is about, and its kind.
  const Quantity *Primary = nullptr;
  HazardKind Kind = HazardKind::Product;
  /// The outermost narrow value of the expression.
  const Quantity *Top = nullptr;
  /// What has to stay at most most(): Primary, or the limit of its loop.
  const Quantity *Measured = nullptr;

  /// It is a counter that no loop compares; see RunningOffsets.h.
  bool isRunning() const {
    return Kind == HazardKind::Counter && Measured == Primary;
  }
  Number most() const {
    if (Kind == HazardKind::GridSide)
      return MaxGridSide;
    return Primary->Type.Bits ? Primary->Type.max() : INT32_MAX;
  }
  /// The hazards that are not inside another of the site's products.
  llvm::SmallVector<const Quantity *, 2> outermost() const;
};

class Judge {
public:
  Judge(const Program &P, Ranges &Known);

  std::optional<HazardKind> hazardOf(const Quantity *V);
  /// The sites among the candidates of all modules.
  std::vector<Site> findSites();
  /// Looks through named values, so `n * 4` after `n = w * h` has two factors.
  Factors factorsOf(const Quantity *V);

private:
  bool isOversized(const Quantity *Product);
  bool outgrowsCounter(const Quantity *Counter, const Quantity *Limit);
  bool runsTooFar(const Quantity *Read);
  bool packsBits(const Quantity *V);
  /// The most that V's products contribute to it.
  Number grown(const Quantity *V);
  /// The most that V can be, leaving out what sums and round-ups add.
  Number peak(const Quantity *V);
  Factors findFactors(const Quantity *V);

  const Program &P;
  Ranges &R;
  /// The limit of each loop, by the read of the counter in its condition.
  llvm::DenseMap<const Quantity *, const Quantity *> LoopLimits;
  /// The first read of each variable that a counted loop changes, but does not
  /// compare.
  llvm::DenseSet<const Quantity *> UncomparedReads;
  llvm::DenseMap<const Quantity *, Number> Grown;
  llvm::DenseMap<const Quantity *, Factors> Factored;
};

/// What V is without the conversions around it.
inline const Quantity *unconverted(const Quantity *V) {
  while (V->Kind == Op::Convert)
    V = V->Operands[0];
  return V;
}

} // namespace alloclint

#endif
