// The runs that a proof is about. Nothing here is a guess: an input is not
// negative, and any other number from out of sight is anything in its type.
//
// Each step is judged as if no other had overflowed before it. That loses
// nothing, since the first one to overflow is an open entry of the ledger. A
// step that wraps on purpose is the exception, and really wraps.

#ifndef ALLOCLINT_SOLVE_EXACTRUNS_H
#define ALLOCLINT_SOLVE_EXACTRUNS_H

#include "solve/Scenario.h"
#include "llvm/ADT/BitVector.h"
#include <functional>

namespace alloclint {

class SmallRuns;

class ExactRuns : public Scenario {
public:
  /// Small tells which steps wrap on purpose. Null stands for all that C++ lets
  /// wrap.
  explicit ExactRuns(SmallRuns *Small) : Small(Small) {}

  std::optional<Interval> given(const Quantity *V) const override;
  bool alsoHolds(const Quantity *V, const Quantity *Operand) const override;
  Interval compute(const Quantity *V, RangeOf Of) const override;
  Interval settle(const Quantity *V, Interval Range, RangeOf Of) const override;
  Interval widest(const Quantity *V, bool IsGuarded) const override;

private:
  SmallRuns *Small;
};

/// The runs in which some inputs have chosen values.
class ChosenRuns final : public ExactRuns {
public:
  using Choice = std::function<std::optional<Interval>(const InputVariable &)>;

  ChosenRuns(SmallRuns &Small, Choice Values)
      : ExactRuns(&Small), Values(std::move(Values)) {}
  std::optional<Interval> valueOf(const InputVariable &Input) const override {
    return Values(Input);
  }

private:
  Choice Values;
};

/// The runs of any program that one module may become a part of.
class AnyLinkedRuns final : public ExactRuns {
public:
  AnyLinkedRuns() : ExactRuns(nullptr) {}
  std::optional<Interval> given(const Quantity *V) const override;
};

/// Whether nothing in the program decides V, which is a cell or a Known value.
bool isUnknown(const Quantity &V);

/// Whether C++ defines what becomes of V if it does not fit.
bool mayWrap(const Quantity &V);

} // namespace alloclint

#endif
