// Signs that the data behind a 32-bit index or grid is large.
//
// Nearly every kernel computes its index in `int`, and nearly always
// harmlessly. So an index is worth a warning only if its buffer, the widths
// around it or the number of its factors suggest more than 2^31 elements.

#ifndef ALLOCLINT_CHECKS_EVIDENCE_H
#define ALLOCLINT_CHECKS_EVIDENCE_H

#include "checks/DraftFinding.h"
#include "checks/GpuData.h"

namespace alloclint {

class Evidence {
public:
  Evidence(Solution &S, GpuData &Data, llvm::ArrayRef<DraftFinding> Sizes);

  /// Whether a size check has reported a part of the hazard.
  bool isSize(const Hazard &At) const;
  /// Whether the buffers keep a subscript at most Most, whatever computes it.
  bool isBounded(const Use &Subscript, Number Most);
  /// Whether the counter starts from, or is compared with, a hazard of its own.
  bool followsAnotherHazard(const Hazard &Counter) const;
  /// Whether the x side of this y or z side's grid is short, as in `dim3(1,
  /// n)`.
  bool isOnlyLongSide(const Use &Side) const;

  /// Whether the launch that has this side is in a branch that never runs.
  bool isDeadLaunch(const Use &Side) const;
  /// Sets the risk, reason and notes of V from the strongest sign.
  void weigh(DraftFinding &V);

private:
  bool showsLargeBuffer(DraftFinding &V);
  bool showsLargeBuffer(DraftFinding &V, double ElementBytes, const Buffer &B);
  bool showsLikeBuffer(DraftFinding &V);
  bool showsWideCount(DraftFinding &V);
  bool showsWideNeighbour(DraftFinding &V);
  bool showsCutFactor(DraftFinding &V);
  bool showsWideTwin(DraftFinding &V);
  bool showsManyFactors(DraftFinding &V);
  void findArrayOffsets();
  bool isNearLimit(const DraftFinding &V);
  const Use *wideSubscriptIn(const Procedure *F);

  Solution &S;
  GpuData &Data;
  llvm::DenseMap<const Quantity *, const DraftFinding *> SizeFindings;
  llvm::DenseSet<const Quantity *> LaterSteps;
  /// The other side of each comparison, by the side that may be an index.
  llvm::DenseMap<const Quantity *, const Test *> Tests;
  llvm::DenseMap<const Procedure *, llvm::SmallVector<const Use *, 4>>
      Subscripts;
  llvm::DenseMap<const Procedure *, const Use *> WideSubscripts;
  /// By ID: what is no larger than an index into a local or shared array.
  llvm::BitVector InArray;
  /// The values that are a buffer's whole count, up to a constant factor.
  llvm::DenseSet<const Quantity *> Counts;
  /// The module, file and offset of each launch whose x side may be long.
  llvm::DenseSet<std::tuple<const Module *, unsigned, unsigned>> LongGrids,
      DeadGrids;
};

} // namespace alloclint

#endif
