// The least and the most that a value can be, in terms of what the host knows
// at one moment.
//
//   int y = blockIdx.y, x = threadIdx.x;
//   if (x < w) cells[y * w + x] = 0;        At most (h - 1) * w + (w - 1),
//   ...                                     which is w * h - 1,
//   clear<<<dim3(1, h), 1024>>>(cells, w);  as seen from this launch.
//
// A range cannot say this, since it knows nothing of how w and h go together.
// The arithmetic is exact, as if no step had overflowed.

#ifndef ALLOCLINT_GUARD_EXTENTS_H
#define ALLOCLINT_GUARD_EXTENTS_H

#include "guard/Atoms.h"

namespace alloclint::guard {

/// Each end has several bounds that all hold. The one that some thread or round
/// is likeliest to reach comes first. An end without any is not known.
struct Extent {
  using Bounds = llvm::SmallVector<Polynomial, 1>;
  Bounds Least, Most;
  /// It is one number, which both ends have.
  bool IsExact = false;
};

/// The calls that lead to a value's function, the outermost first.
using Calls = llvm::SmallVector<const CallSite *, 2>;

class Extents {
public:
  /// What has a value by Now is fixed, and all else varies.
  Extents(const ValueGraph &Graph, Atoms &Unknowns, Moment Now)
      : Graph(Graph), Unknowns(Unknowns), Now(Now) {}

  Extent of(const Value *V, const Calls &Through = {});

  /// The answers so far hold if these are not negative,
  llvm::SetVector<const Value *> NotNegative;
  /// and if these narrow steps, which were taken as exact, do fit.
  llvm::SetVector<const Value *> Steps;

private:
  /// One call. Null stands for the function in which Now lies.
  struct Frame {
    const CallSite *Site;
    const Frame *Outer;
    /// The ID of the value in the callee that is asked about.
    unsigned Asked;
  };

  Extent in(const Value *V, const Frame *F);
  Extent compute(const Value *V, const Frame *F);
  Extent known(const Value *V, const Frame *F);
  Extent read(const Value *V, const Frame *F);
  Extent member(const Place *At, const Frame *F);
  Extent result(const Value *Call, const Frame *F);
  Extent bounded(const Value *V, const Frame *F);
  Extent choice(const Value *V, const Frame *F);
  Extent loopHead(const Value *Head, const Frame *F);
  Extent operation(const Value *V, const Frame *F);
  Extent product(const Value *V, Extent A, Extent B);
  Extent lesser(Extent A, const Extent &B) const;
  Extent atom(const Value *V, const Polynomial &Own);
  /// V as an atom, if it has its value by Now.
  Extent ifFixed(const Value *V, const Frame *F);
  bool isNotNegative(const Extent &E) const;

  const ValueGraph &Graph;
  Atoms &Unknowns;
  const Moment Now;
  const Value *Wanted = nullptr;
  unsigned Asked = 0;
  std::deque<Frame> Frames;
  std::map<std::pair<const Value *, const Frame *>, Extent> Known;
};

} // namespace alloclint::guard

#endif
