// The range of each value of a program, worked out on demand and kept.
//
// Cycles (loops, recursion, counters in members) are solved as a whole, so a
// range does not depend on which value was asked about first.

#ifndef ALLOCLINT_SOLVE_RANGES_H
#define ALLOCLINT_SOLVE_RANGES_H

#include "solve/Scenario.h"
#include "llvm/ADT/PagedVector.h"
#include <memory>

namespace alloclint {

/// One call of a function, in which a parameter is that call's argument.
struct CallFrame {
  const Quantity *Call;
  const CallFrame *Outer;
};

/// What the call passes for V, if V is a parameter of its callee; or null.
const Quantity *argumentFor(const Quantity *V, const Quantity *Call);

class Ranges {
public:
  template <class Runs>
  Ranges(const Program &P, Runs Taken)
      : P(P), Taken(std::make_unique<Runs>(std::move(Taken))) {
    States.resize(P.Quantities.size());
  }

  Interval of(const Quantity *V);
  /// Before it is put into its type, given the ranges of its operands.
  Interval uncut(const Quantity *V);
  /// As if nothing in its expression were ever cut.
  Interval ideal(const Quantity *V);
  /// Whether it depends on itself, as a loop's counter does.
  bool isCyclic(const Quantity *V) {
    of(V);
    return States[V->Id].Cyclic;
  }
  const Scenario &scenario() const { return *Taken; }

private:
  /// An upper limit in terms of a variable at the head of a loop.
  struct Growth {
    Number Times = 0, Plus = 0;
  };

  Growth growthOf(const Quantity *V, const Quantity *Head, unsigned &Budget);
  Growth afterAllRounds(const Quantity *Head, Growth Entry, unsigned &Budget);
  void solveFrom(const Quantity *Start);
  void solveCycle(llvm::MutableArrayRef<const Quantity *> Members);
  Interval update(const Quantity *V);
  Interval soFar(const Quantity *V) const { return States[V->Id].Range; }
  std::optional<Interval> interpreted(const Quantity *Call);
  Interval inFrame(const Quantity *V, const CallFrame &In, unsigned &Budget);

  const Program &P;
  std::unique_ptr<const Scenario> Taken;
  struct State {
    Interval Range;
    /// For Tarjan's algorithm; 0 until visited.
    unsigned Order = 0, Low = 0;
    bool Solved = false, Cyclic = false, IsGiven = false;
  };
  /// Many scenarios are asked about only a few values.
  llvm::PagedVector<State, 64> States;
  unsigned Visited = 0;
};

} // namespace alloclint

#endif
