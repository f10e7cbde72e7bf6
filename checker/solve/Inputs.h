// Traces a value back to where its numbers enter the program.
//
//   int n = argc > 1 ? atoi(argv[1]) : 64;     input n: argv, 64 by default
//   setup(n, n + 2);
//   void setup(int w, int h) { ... w * h ... } formula: n * (n + 2)
//
// An input is named after the first variable that holds it, leaving out those
// of helpers such as parse_int(). Formulas rank and explain findings; they
// never silence one, which only a range can.

#ifndef ALLOCLINT_SOLVE_INPUTS_H
#define ALLOCLINT_SOLVE_INPUTS_H

#include "solve/Formula.h"
#include "solve/Network.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

namespace alloclint {

struct InputSource {
  /// Null until a variable holds it.
  const Naming *Name = nullptr;
  const Module *Home = nullptr;
  InputOrigin Origin = InputOrigin::Unknown;
  std::optional<Number> Default = {};
  const Assumption *Assumed = nullptr;
  /// The most that its type holds.
  Number Most = Huge;
  /// It is parsed from text, or a binding such as MEX hands it in.
  bool IsExternal = false;

  /// An element such as `header[2]` only lends its name until a variable has
  /// it.
  bool isNamed() const { return Name && !Name->plain().ends_with("]"); }
  Interval range() const {
    if (!Assumed)
      return {0, Most};
    auto Value = static_cast<Number>(Assumed->Value);
    return {Assumed->IsUpperLimit ? 0 : Value, Value};
  }
  /// Whether it is known to come from the program's user, or is assumed.
  bool isTraced() const {
    return Assumed || IsExternal ||
           (Origin != InputOrigin::Unknown &&
            Origin != InputOrigin::Parameter &&
            Origin != InputOrigin::Hardware);
  }
};

class Inputs {
public:
  /// With NamesConstants, `int nx = 800` is an input rather than the number
  /// 800.
  Inputs(Ranges &Known, bool NamesConstants)
      : Known(Known), NamesConstants(NamesConstants) {}

  const Formula *formulaOf(const Quantity *V, const CallChain &Calls = {});
  /// Whether the formula depends on who makes the last of the calls.
  bool needsCaller(const Quantity *V, const CallChain &Calls);
  /// The chains of calls that V has to be thought of in, to keep the arguments
  /// of one call together.
  std::vector<CallChain> chainsOf(const Quantity *V);

  const InputSource &operator[](unsigned Input) const { return Sources[Input]; }
  /// What F can be, given its inputs' types and the assumptions.
  Interval rangeOf(const Formula &F) const {
    return F.at([&](unsigned Input) { return Sources[Input].range(); });
  }
  /// The most that F is with each input at one of its ends. Unlike rangeOf() it
  /// sees that `n / block * block` is at most n, but it is no proof.
  Number mostAtEnds(const Formula &F) const;
  /// Whether constants and assumptions alone decide how large F gets.
  bool isFixed(const Formula &F) const {
    return F.IsBounded && llvm::all_of(F.Inputs, [&](unsigned Input) {
             return Sources[Input].Assumed;
           });
  }

private:
  struct Frame {
    const Invocation *Call;
    const Frame *Outer;
    /// The search came into this call through its result.
    bool IsHelper;
    unsigned Depth;
  };
  struct Derived {
    const Formula *Is = nullptr;
    bool NeedsCaller = false;
  };

  const Frame *push(const Invocation *Call, const Frame *Outer, bool IsHelper);
  const Frame *frameOf(const CallChain &Calls);
  Derived derive(const Quantity *V, const Frame *In);
  Derived deriveAnew(const Quantity *V, const Frame *In);
  Derived copied(const Quantity *V, const Frame *In);
  Derived joined(const Quantity *V, const Frame *In);
  const Formula *computed(const Quantity *V, const Formula *A,
                          const Formula *B);
  const Formula *bounded(const Quantity *V, const Formula *A,
                         const Formula *Limit);
  const Formula *fresh(const Quantity *V, std::optional<Number> Default = {});
  const Formula *named(const Quantity *V, const Formula *Held, const Frame *In);
  llvm::SmallVector<const Quantity *> storesIn(const Quantity *Cell,
                                               const Frame *In);

  Ranges &Known;
  bool NamesConstants;
  Algebra Math;
  std::deque<InputSource> Sources;
  llvm::StringMap<unsigned> ByName;
  std::map<std::tuple<const Invocation *, const Frame *, bool>, Frame> Frames;
  llvm::DenseMap<std::pair<const Quantity *, const Frame *>, Derived> Memo;
  /// The stores to a parameter by their call, and by null those of the callee.
  llvm::DenseMap<std::pair<const Quantity *, const Invocation *>,
                 llvm::SmallVector<const Quantity *, 1>>
      Arguments;
  unsigned Depth = 0;
};

} // namespace alloclint

#endif
