// The runs that findings are ranked by. They rest on two guesses, so they prove
// nothing: each number that is loaded or stored is a dimension, which is not
// negative, and nothing wraps on purpose.

#ifndef ALLOCLINT_SOLVE_LIKELYRUNS_H
#define ALLOCLINT_SOLVE_LIKELYRUNS_H

#include "solve/Scenario.h"

namespace alloclint {

class LikelyRuns final : public Scenario {
public:
  enum Mode : uint8_t {
    /// As the program stands: a value stays within its type.
    AsWritten,
    /// As if every overflow were repaired. After `int n = w * h`, n may be far
    /// above INT_MAX, which shows that `for (int i = 0; i < n; ++i)` is next.
    Repaired,
    /// As Repaired, with any narrow value from unseen code as large as that.
    RepairedAnywhere
  };

  explicit LikelyRuns(Mode Cuts) : Cuts(Cuts) {}

  std::optional<Interval> given(const Quantity *V) const override;
  bool alsoHolds(const Quantity *V, const Quantity *Operand) const override;
  Interval compute(const Quantity *V, RangeOf Of) const override;
  Interval settle(const Quantity *V, Interval Range, RangeOf Of) const override;
  Interval widest(const Quantity *V, bool IsGuarded) const override;

private:
  Mode Cuts;
};

} // namespace alloclint

#endif
