// What a condition proves, for each of its outcomes.
//
//   if (n > 64 || m > 64) return;    True: nothing    False: n <= 64, m <= 64

#ifndef ALLOCLINT_EXTRACT_LOWER_CONDITIONS_H
#define ALLOCLINT_EXTRACT_LOWER_CONDITIONS_H

#include "extract/lower/Builder.h"
#include "extract/lower/Statements.h"

namespace alloclint {

struct Outcomes {
  Facts::Path True, False;
};

class Conditions : Walker {
public:
  using Walker::Walker;

  /// Leaves the facts as they were.
  Outcomes test(const Expr *Condition);
  /// For a counted loop, also sets Rounds to a limit on how often it runs.
  Outcomes testLoop(const LoopParts &Parts, Value *&Rounds);
  /// For a condition that proves nothing.
  Outcomes eitherWay() const { return {{{}, Known.Dead}, {{}, Known.Dead}}; }

private:
  Outcomes dispatch(const Expr *Condition);
  Outcomes testLogical(const clang::BinaryOperator *E);
  Outcomes testComparison(const clang::BinaryOperator *E,
                          clang::BinaryOperatorKind Tested);
  Outcomes testFits32(const Expr *Tensor);
  const Expr *conditionIn(const Expr *Flag);

  /// The comparisons that keep a loop going.
  llvm::DenseSet<const Expr *> LoopTests;
};

} // namespace alloclint

#endif
