// The range of each value of a ValueGraph, worked out on demand and kept.
//
// Cycles (loops, recursion, counters in members) are solved as a whole, so a
// range does not depend on which value was asked about first.

#ifndef ALLOCLINT_ANALYSIS_RANGES_H
#define ALLOCLINT_ANALYSIS_RANGES_H

#include "analysis/FlowGraph.h"
#include "extract/SyntaxIndex.h"

namespace alloclint {

class Ranges {
public:
  enum Callers : uint8_t {
    /// Other files may call any function and set any member they can name.
    Any,
    /// The calls and stores in this unit are the only ones.
    Visible
  };

  Ranges(const ValueGraph &P, SyntaxIndex &Syntax, Callers World);

  /// Always within the value's type.
  Interval of(const Value *V);
  /// Before it is cut to the type, given the ranges of its operands.
  Interval uncut(const Value *V);
  /// As if nothing in its expression were ever cut.
  Interval ideal(const Value *V);

  /// Whether a product only undoes a division, as in (n + b - 1) / b * b.
  bool isRoundUp(const Value *Product);
  /// Whether a product is where a part of some number starts, as i * (n / k)
  /// is for i < k, and i * b for i < n / b. It is then no more than n.
  bool isOffsetOfPart(const Value *Product);

private:
  /// One call of a function, in which a parameter is that call's argument.
  struct Frame {
    const Value *Call;
    const Frame *Outer;
  };

  /// An upper limit in terms of a variable at the head of a loop.
  struct Growth {
    Number Times = 0, Plus = 0;
  };
  Growth growthOf(const Value *V, const Value *Head, unsigned &Budget);
  Growth afterAllRounds(const Value *Head, Growth Entry, unsigned &Budget);

  bool isOpen(const Cell &C);
  bool isReachedUnseen(const Cell &C);
  bool isClosedClass(const clang::FieldDecl *F);
  void solveFrom(const Value *Start);
  void solveCycle(llvm::MutableArrayRef<const Value *> Members);
  Interval update(const Value *V);
  std::optional<Interval> interpreted(const Value *Call);
  Interval inFrame(const Value *V, const Frame &In, unsigned &Budget);
  bool isQuotient(const Value *V, const Value *Product, const Value *Divisor,
                  const Frame *In, unsigned &Budget);

  const ValueGraph &P;
  SyntaxIndex &Syntax;
  Callers World;

  struct State {
    Interval Range;
    /// For Tarjan's algorithm; 0 until visited.
    unsigned Order = 0, Low = 0;
    bool Solved = false, Cyclic = false, Open = false;
  };
  std::vector<State> States;
  unsigned Visited = 0;
  llvm::DenseMap<const clang::Decl *, bool> ClosedClasses;
};

} // namespace alloclint

#endif
