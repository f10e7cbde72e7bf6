// A value in terms of a program's inputs, such as `nx * ny * 29`.
//
// A formula is exact mathematics: nothing in it is cut to a type. Given numbers
// for its inputs it yields a range, since a loop's counter or a thread's number
// takes many values in one run.

#ifndef ALLOCLINT_SOLVE_FORMULA_H
#define ALLOCLINT_SOLVE_FORMULA_H

#include "ir/Interval.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <deque>
#include <map>
#include <string>
#include <vector>

namespace alloclint {

struct Formula {
  enum Shape : uint8_t {
    /// The code does not run.
    Never,

    /// Anything in Range, which is mostly one number.
    Constant,
    Input,
    // Of Left: 0 to Left; 0 to no end; Left rounded down, and either way.
    UpTo,
    Endless,
    Floor,
    Round,
    PowerOfTwo,
    Sqrt,
    // Of Left and Right.
    Add,
    Sub,
    Mul,
    Div,
    Min,
    Max,
    Either,
  };

  Shape Is = Never;
  Interval Range;
  const Formula *Left = nullptr, *Right = nullptr;
  /// The numbers of its inputs, sorted.
  llvm::SmallVector<unsigned, 4> Inputs;
  unsigned Size = 1;
  /// No part is Endless, so the inputs alone decide how large it gets.
  bool IsBounded = true;
  /// It has one value for given inputs.
  bool IsSingle = true;

  using Assignment = llvm::function_ref<Interval(unsigned Input)>;
  Interval at(Assignment ValueOf) const;
  /// The most that it is when every input is N.
  Number withAll(Number N) const {
    return at([&](unsigned) { return Interval::point(N); }).Hi;
  }
  /// Its most, in the form of Limit::Postfix, with Inputs[N] as "$N". Empty if
  /// that form cannot express it.
  std::vector<std::string> postfix() const;
};

/// Makes formulas, simplified, and each only once.
class Algebra {
public:
  const Formula *never() const { return &NeverValue; }

  const Formula *constant(Interval Range);
  const Formula *constant(Number N) { return constant(Interval::point(N)); }
  const Formula *input(unsigned Index);
  const Formula *make(Formula::Shape Is, const Formula *Left,
                      const Formula *Right = nullptr);

  /// F with the inputs replaced for which With does not give null. It is asked
  /// once for each.
  const Formula *
  substituted(const Formula *F,
              llvm::function_ref<const Formula *(unsigned Input)> With);

private:
  const Formula *undone(const Formula *Quotient, const Formula *Divisor);
  const Formula *simplified(Formula::Shape Is, const Formula *Left,
                            const Formula *Right);
  const Formula *endlessIn(llvm::ArrayRef<unsigned> Inputs);

  Formula NeverValue;
  std::map<std::pair<Number, Number>, Formula> Constants;
  std::deque<Formula> InputValues, Made;
  llvm::DenseMap<std::tuple<unsigned, const Formula *, const Formula *>,
                 const Formula *>
      Compounds;
};

} // namespace alloclint

#endif
