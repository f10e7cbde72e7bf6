// What ranges take for granted about the runs that they describe.
//
// A proof rests on ExactRuns.h. Ranking rests on LikelyRuns.h, which guesses.

#ifndef ALLOCLINT_SOLVE_SCENARIO_H
#define ALLOCLINT_SOLVE_SCENARIO_H

#include "solve/Evaluate.h"

namespace alloclint {

class Scenario {
public:
  virtual ~Scenario() = default;

  /// The value that these runs give an input, if they choose one.
  virtual std::optional<Interval> valueOf(const InputVariable &) const {
    return std::nullopt;
  }
  /// What V is, if that is not up to its operands alone: it is an input, or
  /// code out of sight may set it.
  virtual std::optional<Interval> given(const Quantity *V) const = 0;
  /// Whether a value that is given can also be what this operand is.
  virtual bool alsoHolds(const Quantity *V, const Quantity *Operand) const = 0;
  /// The mathematical range of V.
  virtual Interval compute(const Quantity *V, RangeOf Of) const {
    return evaluate(*V, Of);
  }
  /// What becomes of that range in V's type.
  virtual Interval settle(const Quantity *V, Interval Range,
                          RangeOf Of) const = 0;
  /// All that V can be in a cycle that nothing bounds.
  virtual Interval widest(const Quantity *V, bool IsGuarded) const = 0;
};

} // namespace alloclint

#endif
