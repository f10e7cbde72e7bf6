#include "solve/Formula.h"
#include "solve/Arithmetic.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// A formula past these says no more than which inputs it has.
static constexpr unsigned MaxSize = 200, MaxInputs = 12;

static Interval combined(Formula::Shape Is, Interval A, Interval B) {
  switch (Is) {
  case Formula::UpTo:
    return {std::min<Number>(A.Hi, 0), A.Hi};
  case Formula::Endless:
    return {0, Huge};
  case Formula::Floor:
    return compute(Op::Round, A);
  case Formula::Round:
    return computeReal(Op::Round, A);
  case Formula::PowerOfTwo:
    return compute(Op::Shl, Interval::point(1), A);
  case Formula::Sqrt:
    return computeReal(Op::Pow, computeReal(Op::Max, A, Interval::point(0)),
                       Interval::point(0.5));
  case Formula::Add:
    return computeReal(Op::Add, A, B);
  case Formula::Sub:
    return computeReal(Op::Sub, A, B);
  case Formula::Mul:
    return computeReal(Op::Mul, A, B);
  case Formula::Div:
    // Nobody divides by zero.
    return computeReal(Op::Div, A, {B.Lo > 0 ? B.Lo : 1, B.Hi > 0 ? B.Hi : 1});
  case Formula::Min:
    return computeReal(Op::Min, A, B);
  case Formula::Max:
    return computeReal(Op::Max, A, B);
  default:
    return A.join(B);
  }
}

Interval Formula::at(Assignment ValueOf) const {
  if (!Left)
    return Is == Input ? ValueOf(Inputs[0]) : Range;
  return combined(Is, Left->at(ValueOf),
                  Right ? Right->at(ValueOf) : Interval());
}

/// Appends the most or the least that F can be. False if there is no token.
static bool appendPostfix(const Formula &F, bool Most,
                          ArrayRef<unsigned> Inputs,
                          std::vector<std::string> &Tokens) {
  auto Part = [&](const Formula *Of, bool ItsMost) {
    return appendPostfix(*Of, ItsMost, Inputs, Tokens);
  };
  auto Put = [&](std::initializer_list<std::string> More) {
    Tokens.insert(Tokens.end(), More);
    return true;
  };
  auto Binary = [&](const char *Operator, bool RightMost) {
    return Part(F.Left, Most) && Part(F.Right, RightMost) && Put({Operator});
  };
  switch (F.Is) {
  case Formula::Constant: {
    auto N = static_cast<double>(Most ? F.Range.Hi : F.Range.Lo);
    return Put({formatv(N == std::trunc(N) ? "{0:F0}" : "{0:F12}", N)});
  }
  case Formula::Input:
    return Put(
        {"$" + std::to_string(find(Inputs, F.Inputs[0]) - Inputs.begin())});
  case Formula::UpTo:
    return Most ? Part(F.Left, true) : Put({"0"});
  case Formula::Round:
    // Rounding x up is 0 - (0 - x) // 1.
    if (Most)
      return Put({"0", "0"}) && Part(F.Left, true) &&
             Put({"-", "1", "//", "-"});
    [[fallthrough]];
  case Formula::Floor:
    return Part(F.Left, Most) && Put({"1", "//"});
  case Formula::Add:
    return Binary("+", Most);
  case Formula::Sub:
    return Binary("-", !Most);
  case Formula::Mul:
    return Binary("*", Most);
  case Formula::Div:
    return Binary("/", !Most);
  case Formula::Min:
    return Binary("min", Most);
  case Formula::Max:
    return Binary("max", Most);
  case Formula::Either:
    return Binary(Most ? "max" : "min", Most);
  default:
    return false;
  }
}

std::vector<std::string> Formula::postfix() const {
  std::vector<std::string> Tokens;
  if (!appendPostfix(*this, true, Inputs, Tokens))
    Tokens.clear();
  return Tokens;
}

const Formula *Algebra::constant(Interval Range) {
  if (Range.empty())
    return never();
  Range = {std::clamp(Range.Lo, -Huge, Huge),
           std::clamp(Range.Hi, -Huge, Huge)};
  Formula &F = Constants[{Range.Lo, Range.Hi}];
  F.Is = Formula::Constant;
  F.Range = Range;
  F.IsSingle = Range.isPoint();
  return &F;
}

const Formula *Algebra::input(unsigned Index) {
  InputValues.resize(std::max<size_t>(InputValues.size(), Index + 1));
  Formula &F = InputValues[Index];
  F.Is = Formula::Input;
  F.Inputs = {Index};
  return &F;
}

const Formula *Algebra::endlessIn(ArrayRef<unsigned> Inputs) {
  const Formula *Sum = constant(0);
  for (unsigned Index : Inputs.take_front(MaxInputs))
    Sum = make(Formula::Add, Sum, input(Index));
  return make(Formula::Endless, Sum);
}

/// F, and the formulas that it is plainly no more than.
static SmallVector<const Formula *> upperLimitsOf(const Formula *F) {
  SmallVector<const Formula *> Limits = {F};
  for (size_t Next = 0; Next < Limits.size(); ++Next) {
    const Formula &Each = *Limits[Next];
    if (Each.Is == Formula::UpTo || Each.Is == Formula::Floor ||
        Each.Is == Formula::Min ||
        (Each.Is == Formula::Sub && Each.Right->Is == Formula::Constant &&
         Each.Right->Range.Lo >= 0))
      Limits.push_back(Each.Left);
    if (Each.Is == Formula::Min)
      Limits.push_back(Each.Right);
  }
  return Limits;
}

/// After `heads = hidden / size`, `heads * size` is at most `hidden`. Null if
/// the two factors are not so related.
const Formula *Algebra::undone(const Formula *Quotient,
                               const Formula *Divisor) {
  const Formula *Most = nullptr;
  for (const Formula *Each : upperLimitsOf(Quotient))
    if (Each->Is == Formula::Div && !Each->Right->Inputs.empty() &&
        any_of(upperLimitsOf(Divisor), [&](const Formula *Limit) {
          return is_contained(upperLimitsOf(Each->Right), Limit);
        }))
      Most = Most ? make(Formula::Min, Most, Each->Left) : Each->Left;
  return Most ? make(Formula::UpTo, Most) : nullptr;
}

const Formula *
Algebra::substituted(const Formula *F,
                     function_ref<const Formula *(unsigned)> With) {
  SmallDenseMap<const Formula *, const Formula *, 16> Done;
  for (unsigned Each : F->Inputs)
    if (const Formula *New = With(Each))
      Done[input(Each)] = New;
  auto Visit = [&](auto &Self, const Formula *Part) -> const Formula * {
    if (const Formula *Known = Done.lookup(Part); Known || !Part || !Part->Left)
      return Known ? Known : Part;
    const Formula *Left = Self(Self, Part->Left),
                  *New = make(Part->Is, Left, Self(Self, Part->Right));
    return Done[Part] = New;
  };
  return Done.empty() ? F : Visit(Visit, F);
}

/// A simpler formula for the same value, or null.
const Formula *Algebra::simplified(Formula::Shape Is, const Formula *Left,
                                   const Formula *Right) {
  if (Left == never() || Right == never())
    return Is != Formula::Either ? never() : Left == never() ? Right : Left;

  auto IsConstant = [](const Formula *F) {
    return !F || F->Is == Formula::Constant;
  };
  if (IsConstant(Left) && IsConstant(Right) && Is != Formula::Endless)
    return constant(
        combined(Is, Left->Range, Right ? Right->Range : Interval()));

  switch (Is) {
  case Formula::UpTo:
  case Formula::Endless:
    return Left->Is == Is || Left->Is == Formula::Endless ? Left : nullptr;
  case Formula::Add:
    return Left == constant(0) ? Right : Right == constant(0) ? Left : nullptr;
  case Formula::Sub:
    // What a loop has done so far only makes the rest smaller.
    return Right == constant(0)                   ? Left
           : Left->IsBounded && !Right->IsBounded ? make(Formula::UpTo, Left)
                                                  : nullptr;
  case Formula::Mul:
    if (Left == constant(1) || Right == constant(1))
      return Left == constant(1) ? Right : Left;
    if (const Formula *Whole = undone(Left, Right))
      return Whole;
    return undone(Right, Left);
  case Formula::Min:
    if (Left->IsBounded != Right->IsBounded)
      return make(Formula::UpTo, Left->IsBounded ? Left : Right);
    [[fallthrough]];
  case Formula::Max:
  case Formula::Either:
    if (Left == Right ||
        (Left->Is == Is && (Left->Left == Right || Left->Right == Right)))
      return Left;
    return nullptr;
  default:
    return nullptr;
  }
}

const Formula *Algebra::make(Formula::Shape Is, const Formula *Left,
                             const Formula *Right) {
  if (const Formula *Known = Compounds.lookup({Is, Left, Right}))
    return Known;
  if (const Formula *Simpler = simplified(Is, Left, Right))
    return Simpler;
  Formula F = {Is, {}, Left, Right};
  F.IsBounded = Is != Formula::Endless;
  F.IsSingle = F.IsBounded && Is != Formula::UpTo && Is != Formula::Either;
  for (const Formula *Part : {Left, Right})
    if (Part) {
      append_range(F.Inputs, Part->Inputs);
      F.Size += Part->Size;
      F.IsBounded &= Part->IsBounded;
      F.IsSingle &= Part->IsSingle;
    }
  sort(F.Inputs);
  F.Inputs.erase(unique(F.Inputs), F.Inputs.end());
  if (F.Size > MaxSize || F.Inputs.size() > MaxInputs)
    return endlessIn(F.Inputs);
  return Compounds[{Is, Left, Right}] = &Made.emplace_back(std::move(F));
}

} // namespace alloclint
