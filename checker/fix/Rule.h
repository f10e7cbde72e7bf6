// The one rule that makes a fix safe: in a run that worked, each widened value
// is the mathematical one, and all that observes it sees what it saw before.
//
// Signed arithmetic never overflowed in such a run. Unsigned `+ - * <<` may
// have, in two ways:
//
//   unsigned left = x - 1;          Below zero, until a later sum wraps it
//   back. cells[y * w + left]             The step that goes below is widened
//   too.
//
//   unsigned hash = i * 16777619u;  Past 2^32 at any size. A wide `i` is cut
//   back.
//
// Where neither will do, as in `(x - 1) / 2`, there is a doubt, and the fix is
// unsafe. Every question is put to the solver's ranges; see TermFact.

#ifndef ALLOCLINT_FIX_RULE_H
#define ALLOCLINT_FIX_RULE_H

#include "fix/Atlas.h"

namespace alloclint::fix {

/// Answers for the terms and flows of one unit.
class Rule {
public:
  Rule(const Atlas &All, unsigned Unit)
      : All(All), Unit(Unit), Own(All.survey(Unit)) {}

  bool has(unsigned Term, uint8_t Facts) const {
    return All.factsOf(Unit, Term) & Facts;
  }
  /// Whether a narrow term would not give its mathematical value to a wide one.
  bool hidesItsSign(unsigned Term) const {
    return Own.Terms[Term].IsUnsigned && has(Term, GoesNegative);
  }
  /// For a read that a narrow limit may keep narrow: whether its flow ends
  /// there, or in a costly division that a cast can keep in 32 bits.
  bool canStayNarrow(const Flow &F) const {
    return Own.Terms[F.Start].Limit != NoIndex &&
           (F.Start == F.Top || isCutForSpeed(F.Start));
  }
  bool isCutForSpeed(unsigned Read) const {
    const Term &T = Own.Terms[Read];
    return T.Limit != NoIndex && T.CutBack.Where.isValid() &&
           T.Above != NoIndex && Own.Terms[T.Above].IsCostly;
  }
  /// Whether the flow meets a step that wraps, and is cut back there.
  bool isCutOnTheWay(const Flow &F) const;
  /// Whether its receiver drops the upper bits at any size, and must go on
  /// doing so.
  bool receiverWraps(const Flow &F) const;
  /// Whether the flow can be wide with none of the rule's edits and doubts.
  bool isPlain(const Flow &F) const;
  /// Whether Top must be converted to size_t if it becomes signed.
  bool needsUnsigned(const Flow &F) const;

  // Each gives the doubt, if any, once the term or the flow's top is wide.
  std::optional<Hindrance> doubtAbout(unsigned Term) const;
  std::optional<Hindrance> doubtAtReceiver(const Flow &F) const;
  /// The same for a term that is stored in a carrier which becomes wide.
  std::optional<Hindrance> doubtAtStore(unsigned Term) const;
  Hindrance doubtOfHiddenSign(unsigned Term) const;
  Hindrance doubtOfWrapping(unsigned Term) const;

private:
  Hindrance doubt(unsigned Term, const char *Why) const;
  /// The terms from F's start up to its top.
  llvm::SmallVector<unsigned> wayOf(const Flow &F) const;

  const Atlas &All;
  unsigned Unit;
  const Survey &Own;
};

} // namespace alloclint::fix

#endif
