// Gathers the narrow steps that may not fit into hazards.
//
// In `int n = w * h * d;` both products may not fit. They are one hazard, with
// one fix.

#ifndef ALLOCLINT_SOLVE_HAZARDS_H
#define ALLOCLINT_SOLVE_HAZARDS_H

#include "solve/Ranges.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

/// The most that the y and z sides of a grid can be.
inline constexpr Number MaxGridSide = 65535;

struct Hazard {
  /// Inner ones come before outer ones.
  llvm::SmallVector<const Quantity *, 2> Steps;
  /// The step that the message is about, and its kind.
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
  /// The steps that are not inside another of the hazard's products.
  llvm::SmallVector<const Quantity *, 2> outermost() const;
};

/// Those among the described steps of all modules.
std::vector<Hazard> findHazards(const Program &P, Ranges &Known);

/// What V is without the conversions around it.
inline const Quantity *unconverted(const Quantity *V) {
  while (V->Kind == Op::Convert)
    V = V->Operands[0];
  return V;
}

} // namespace alloclint

#endif
