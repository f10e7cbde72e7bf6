// Signs that the data behind a 32-bit index or grid is large.
//
// Nearly every kernel computes its index in `int`, and nearly always
// harmlessly. So an index is worth a warning only if its buffer, the widths
// around it or the number of its factors suggest more than 2^31 elements.

#ifndef ALLOCLINT_CHECKS_EVIDENCE_H
#define ALLOCLINT_CHECKS_EVIDENCE_H

#include "checks/GpuData.h"
#include "checks/Verdict.h"

namespace alloclint {

class Evidence {
public:
  Evidence(Solution &S, GpuData &Data, llvm::ArrayRef<Verdict> Sizes);

  /// Whether a size check has reported a part of the site.
  bool isSize(const Site &At) const;
  /// Whether the buffers keep a subscript at most Most, whatever computes it.
  bool isBounded(const Use &Subscript, Number Most);
  /// Whether the counter starts from, or is compared with, a site of its own.
  bool followsAnotherSite(const Site &Counter) const;
  /// Whether the x side of this y or z side's grid is short, as in `dim3(1,
  /// n)`.
  bool isOnlyLongSide(const Use &Side) const;

  /// Sets the risk, reason and notes of V from the strongest sign.
  void weigh(Verdict &V);

private:
  bool showsLargeBuffer(Verdict &V);
  bool showsLargeBuffer(Verdict &V, double ElementBytes, const Buffer &B);
  bool showsLikeBuffer(Verdict &V);
  bool showsWideCount(Verdict &V);
  bool showsWideNeighbour(Verdict &V);
  bool showsCutFactor(Verdict &V);
  bool showsWideTwin(Verdict &V);
  bool showsManyFactors(Verdict &V);
  bool isNearLimit(const Verdict &V);
  const Use *wideSubscriptIn(const Procedure *F);

  Solution &S;
  GpuData &Data;
  llvm::DenseMap<const Quantity *, const Verdict *> SizeVerdicts;
  llvm::DenseSet<const Quantity *> LaterHazards;
  /// The other side of each comparison, by the side that may be an index.
  llvm::DenseMap<const Quantity *, const Test *> Tests;
  llvm::DenseMap<const Procedure *, llvm::SmallVector<const Use *, 4>>
      Subscripts;
  llvm::DenseMap<const Procedure *, const Use *> WideSubscripts;
  /// The values that are a buffer's whole count, up to a constant factor.
  llvm::DenseSet<const Quantity *> Counts;
  /// The module, file and offset of each launch whose x side may be long.
  llvm::DenseSet<std::tuple<const Module *, unsigned, unsigned>> LongGrids;
};

} // namespace alloclint

#endif
