// Tells which steps a guard on the host keeps from overflowing.
//
//   void run(float *cells, int w, int h) {
//     if (1LL * w * h > INT_MAX) exit(1);
//     clear<<<dim3(1, h), 1024>>>(cells, w);    `y * w + x` in the kernel is at
//   }                                           most w * h - 1, so it fits.
//
// A step is capped if a guard does that for it, or for each call that leads to
// it. Other units may have more calls, so solve/Caps.h has the last word.

#ifndef ALLOCLINT_GUARD_PROVER_H
#define ALLOCLINT_GUARD_PROVER_H

#include "guard/Extents.h"

namespace alloclint::guard {

/// That a value is at most Most.
struct Claim {
  const Value *Step;
  Number Most;
};

/// A claim, as seen from its own function or from a caller.
struct Route {
  Claim Wanted;
  Calls Through = {};

  /// The function that it is seen from, which may be null.
  const clang::FunctionDecl *function() const {
    return Through.empty() ? Wanted.Step->Function : Through[0]->Caller;
  }
  /// The ID of a value at that point.
  unsigned at() const {
    return Through.empty() ? Wanted.Step->Id : Through[0]->At;
  }
};

/// What a proof takes for granted; see Cap.
struct Premises {
  llvm::SetVector<const Value *> NotNegative, Fitting;
  llvm::SetVector<const clang::FunctionDecl *> Callees;
  /// The step does not fall below minus its limit either.
  bool HoldsBelow = true;
};

class Prover {
public:
  explicit Prover(const ValueGraph &Graph);

  /// One for each call of the route's function, and none if there are too many.
  llvm::SmallVector<Route, 2> callersOf(const Route &R) const;
  bool isCalled(const clang::FunctionDecl *F) const {
    return F && Callers.contains(F->getCanonicalDecl());
  }
  /// Whether a guard in the route's function proves the claim.
  bool isGuarded(const Route &R, Premises &Given);
  /// Whether guards prove it there, or in all of the callers.
  bool proves(const Route &R, Premises &Given);

  Atoms Unknowns;

private:
  const ValueGraph &Graph;
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const CallSite *, 2>>
      Callers;
  /// By definition: its guards that cover some code.
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const Guard *, 2>>
      Guards;
};

/// What the hardware allows on one side of a grid.
inline Number mostBlocks(unsigned Axis) {
  return Axis ? UINT16_MAX : INT32_MAX;
}

} // namespace alloclint::guard

#endif
