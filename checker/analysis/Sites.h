// Finds the narrow steps that may not fit, and gathers them by root cause.

#ifndef ALLOCLINT_ANALYSIS_SITES_H
#define ALLOCLINT_ANALYSIS_SITES_H

#include "analysis/FlowGraph.h"
#include "analysis/Ranges.h"

namespace alloclint {

struct Site {
  /// The outermost narrow value of the expression.
  const Value *Top = nullptr;
  /// Inner ones come before outer ones.
  llvm::SmallVector<const Value *, 2> Hazards;
  /// The hazard that the message is about.
  const Value *Primary = nullptr;

  /// The rest is as in FlowSite.
  Risk Level = Risk::Low;
  bool Held = false, HasSizeof = false, FitsAsCalled = false;
  Interval Ideal;
  /// It reaches a size without the help of another file.
  bool IsLocal = true;
};

/// Looks only at the candidates, which must be in the order of their Ids.
std::vector<Site> findSites(const ValueGraph &P, Ranges &Proven,
                            Ranges &AsCalled,
                            llvm::ArrayRef<const Value *> Candidates);

/// The hazards of S that are not inside another of its products.
llvm::SmallVector<const Value *, 2> outermostHazards(const Site &S);

} // namespace alloclint

#endif
