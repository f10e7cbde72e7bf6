// Tells an overflow that only a large run reaches from arithmetic that wraps at
// any size.
//
//   unsigned at = y * w + x;             fits while the buffers are small
//   unsigned hash = at * 2654435761u;    does not
//   unsigned to = edges[at];             nor does half of a 64-bit element
//
// A working program may rely on the second kind, so no safe fix widens it.

#ifndef ALLOCLINT_SOLVE_SMALLRUNS_H
#define ALLOCLINT_SOLVE_SMALLRUNS_H

#include "solve/Ranges.h"
#include "llvm/ADT/BitVector.h"

namespace alloclint {

class SmallRuns {
public:
  explicit SmallRuns(const Program &P);
  SmallRuns(const SmallRuns &) = delete;

  /// By ID: what goes into the size of a buffer or a grid.
  const llvm::BitVector Sizing;
  /// Those of them that the size is no smaller than, up to a modest factor.
  const llvm::BitVector Terms;
  /// The factors of the products that subscripts are made of, such as a pitch.
  const llvm::BitVector Strides;
  /// The ranges with small inputs and a small grid.
  Ranges Known;

  /// Whether V is a step that may wrap even then, and C++ defines what that
  /// gives.
  bool wraps(const Quantity *V);

private:
  Number largestSmallInput(const Program &P) const;

  llvm::BitVector Asked, Wrapping;
};

} // namespace alloclint

#endif
