// Picks the values of a ValueGraph that lie between a hazard and a size.

#ifndef ALLOCLINT_ANALYSIS_SLICE_H
#define ALLOCLINT_ANALYSIS_SLICE_H

#include "analysis/FlowGraph.h"
#include "analysis/Ranges.h"
#include "llvm/ADT/BitVector.h"

namespace alloclint {

/// Makes a size of both sides of each comparison with device memory capacity.
void addCapacitySizes(ValueGraph &P, Ranges &R);

/// How an input's magnitude carries into V; nothing if a mask discards the
/// bits that an overflow would change.
std::optional<Scale> scaleOf(const Value *V, unsigned Input, Ranges &R);

/// How other units can exchange values with a cell.
struct Linkage {
  bool Receives = false, Sends = false;
  explicit operator bool() const { return Receives || Sends; }
};
Linkage linkageOf(const Value *V, const ValueGraph &P);

/// Adds to Marked all that flows into Roots.
void markSources(llvm::ArrayRef<const Value *> Roots, Ranges &R,
                 llvm::BitVector &Marked);

/// The values of Within that Roots flow into, and Roots themselves.
llvm::BitVector markTargets(llvm::ArrayRef<const Value *> Roots,
                            const ValueGraph &P, const llvm::BitVector &Within);

} // namespace alloclint

#endif
