// The range of each value of a program, worked out on demand and kept.
//
// Cycles (loops, recursion, counters in members) are solved as a whole, so a
// range does not depend on which value was asked about first.

#ifndef ALLOCLINT_SOLVE_RANGES_H
#define ALLOCLINT_SOLVE_RANGES_H

#include "solve/Program.h"
#include <cmath>

namespace alloclint {

class Ranges {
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

  Ranges(const Program &P, Mode Cuts);

  Interval of(const Quantity *V);
  /// Before it is cut to the type, given the ranges of its operands.
  Interval uncut(const Quantity *V);
  /// As if nothing in its expression were ever cut.
  Interval ideal(const Quantity *V);

  /// Whether it depends on itself, as a loop's counter does.
  bool isCyclic(const Quantity *V) {
    of(V);
    return States[V->Id].Cyclic;
  }

  /// Whether a product only undoes a division, as in (n + b - 1) / b * b.
  bool isRoundUp(const Quantity *Product);
  /// Whether a product is where a part of some number starts, as i * (n / k)
  /// is for i < k, and i * b for i < n / b. It is then no more than n.
  bool isOffsetOfPart(const Quantity *Product);

private:
  /// One call of a function, in which a parameter is that call's argument.
  struct Frame {
    const Quantity *Call;
    const Frame *Outer;
  };

  /// An upper limit in terms of a variable at the head of a loop.
  struct Growth {
    Number Times = 0, Plus = 0;
  };
  Growth growthOf(const Quantity *V, const Quantity *Head, unsigned &Budget);
  Growth afterAllRounds(const Quantity *Head, Growth Entry, unsigned &Budget);

  Interval cut(const Quantity *V, Interval Range) const;
  Interval anything(const Quantity *V) const;
  void solveFrom(const Quantity *Start);
  void solveCycle(llvm::MutableArrayRef<const Quantity *> Members);
  Interval update(const Quantity *V);
  std::optional<Interval> interpreted(const Quantity *Call);
  Interval inFrame(const Quantity *V, const Frame &In, unsigned &Budget);
  bool isQuotient(const Quantity *V, const Quantity *Product,
                  const Quantity *Divisor, const Frame *In, unsigned &Budget);

  const Program &P;
  Mode Cuts;

  struct State {
    Interval Range;
    /// For Tarjan's algorithm; 0 until visited.
    unsigned Order = 0, Low = 0;
    bool Solved = false, Cyclic = false;
  };
  std::vector<State> States;
  unsigned Visited = 0;
};

} // namespace alloclint

#endif
