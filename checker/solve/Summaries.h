// Says what a value is in terms of a program's inputs.
//
// Each function is summarised once, in terms of its parameters. A call then
// puts its own arguments into that summary, so no two calls are mixed:
//
//   void setup(int w, int h) { ... w * h ... }     summary:  w * h
//   int n = atoi(argv[1]);
//   setup(n, n + 2);                               instance: n * (n + 2)
//
// Formulas rank and explain findings. They prove nothing; only a range does.

#ifndef ALLOCLINT_SOLVE_SUMMARIES_H
#define ALLOCLINT_SOLVE_SUMMARIES_H

#include "solve/Formula.h"
#include "solve/Network.h"
#include "solve/PointerGraph.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include <unordered_map>

namespace alloclint {

/// What a formula is made of, besides numbers.
struct FormulaSymbol {
  enum Sort : uint8_t {
    /// A number from out of sight that no variable has held.
    Unnamed,
    /// Stands for the argument, until a call is chosen.
    Parameter,
    /// A variable that holds such a number, or a member that is set in many
    /// ways.
    Variable,
    /// A user supplies it.
    Input,
    /// A user may edit it.
    Constant
  };

  Sort Is = Unnamed;
  /// A value that it stands for, which has its name.
  const Quantity *At = nullptr;
  InputOrigin Origin = InputOrigin::Unknown;
  /// It is an input, is assumed, or holds what was computed from one of those.
  bool IsTraced = false;
  std::optional<Number> Default = {};
  const Interval *Assumed = nullptr;
  /// The most that the code lets it be.
  Number Most = 0;

  /// The side, stride or element count of a tensor that it is, or null.
  const Quantity *Shape = nullptr;

  bool isNamed() const { return Is > Parameter; }
  /// Whether the assumptions leave it no room to grow.
  bool isFixed() const { return Assumed && Assumed->Hi < Huge; }
  Interval range() const {
    const Number Least = Assumed ? Assumed->Lo : 0;
    return isFixed() ? *Assumed : Interval{Least, std::max(Least, Most)};
  }
};

/// A summary with the arguments of some calls put in.
struct Instance {
  const Formula *Is;
  CallChain Calls;
};

class Summaries {
public:
  /// With NamesConstants, `int nx = 800` is a symbol rather than the number
  /// 800.
  Summaries(const Program &P, const PointerGraph &Pointers, Ranges &AsWritten,
            Ranges &Repaired, bool NamesConstants)
      : P(P), Pointers(Pointers), Known(AsWritten), Repaired(Repaired),
        NamesConstants(NamesConstants), Local(P.Quantities.size()) {}

  /// V when its function is called through Calls, and from there on by anyone.
  const Formula *formulaOf(const Quantity *V, const CallChain &Calls = {}) {
    return closed(through(V, Calls));
  }
  /// Whether that depends on who makes the last of the calls.
  bool needsCaller(const Quantity *V, const CallChain &Calls) {
    return parameterIn(*through(V, Calls));
  }
  /// The different things that V is, each with calls that make it so. Never
  /// empty.
  llvm::ArrayRef<Instance> instancesOf(const Quantity *V) {
    return instancesOf(summaryOf(V));
  }

  const FormulaSymbol &operator[](unsigned Index) const {
    return Symbols[Index];
  }
  /// What F can be, given its symbols' types and the assumptions.
  Interval rangeOf(const Formula &F) const;
  bool isTraced(const Formula &F) const {
    return llvm::any_of(F.Inputs,
                        [&](unsigned Each) { return Symbols[Each].IsTraced; });
  }
  /// Whether constants and assumptions alone decide how large F gets.
  bool isFixed(const Formula &F) const {
    return F.IsBounded && llvm::all_of(F.Inputs, [&](unsigned Each) {
             return Symbols[Each].isFixed();
           });
  }

private:
  using Formulas = llvm::SmallSetVector<const Formula *, 4>;

  const Formula *summaryOf(const Quantity *V);
  const Formula *summarize(const Quantity *V);
  const Formula *computed(const Quantity *V, const Formula *A,
                          const Formula *B);
  const Formula *bounded(const Quantity *V, const Formula *A,
                         const Formula *Limit);
  const Formula *ofLoop(const Quantity *Head);
  const Formula *ofCell(const Quantity *Cell);
  const Formula *anyOf(Formulas Choices);
  const Formula *held(const Quantity *V, const Formula *Value);

  unsigned symbolFor(const Quantity *V, FormulaSymbol::Sort Is);
  const Formula *unnamed(const Quantity *V) {
    return Math.input(symbolFor(V, FormulaSymbol::Unnamed));
  }
  const Formula *variable(const Quantity *V, FormulaSymbol::Sort Is,
                          const Formula *Value);
  /// The cell of one of F's parameters, or null.
  const Quantity *parameterIn(const Formula &F) const;

  const Formula *argumentOf(const Quantity *Parameter, const Invocation *Call);
  const Formula *applied(const Formula *F, const Invocation *Call);
  const Formula *lengthAt(const Quantity *Cell, const Invocation *Call);
  const Formula *returned(const Quantity *Result);
  const Formula *through(const Quantity *V, const CallChain &Calls);
  llvm::ArrayRef<Instance> instancesOf(const Formula *F);
  llvm::ArrayRef<Instance> instancesOf(const Formula *F, size_t &Budget);
  const Formula *closed(const Formula *F);

  const Program &P;
  const PointerGraph &Pointers;
  Ranges &Known, &Repaired;
  bool NamesConstants;
  Algebra Math;
  std::deque<FormulaSymbol> Symbols;
  /// The summaries, by ID.
  std::vector<const Formula *> Local;
  /// By a variable's first name, or else by the value.
  llvm::DenseMap<std::pair<const void *, unsigned>, unsigned> SymbolIndices;
  llvm::DenseMap<std::pair<const Quantity *, const Invocation *>,
                 const Quantity *>
      Arguments;
  std::unordered_map<const Formula *, std::vector<Instance>> Instances;
  llvm::DenseMap<const Formula *, const Formula *> Closed;
  /// The length of one object of a container class.
  struct Length {
    /// Each store to it, with the call that makes it.
    llvm::SmallVector<std::pair<const Quantity *, const Invocation *>, 1>
        Stores;
    const Formula *Is = nullptr;
  };
  std::map<const Quantity *, std::map<uint64_t, Length>> Lengths;
};

} // namespace alloclint

#endif
