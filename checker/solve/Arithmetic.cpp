#include "solve/Arithmetic.h"
#include <cmath>

namespace alloclint {

template <typename Function>
static Interval corners(Interval A, Interval B, Function Apply) {
  auto [Lo, Hi] = std::minmax({Apply(A.Lo, B.Lo), Apply(A.Lo, B.Hi),
                               Apply(A.Hi, B.Lo), Apply(A.Hi, B.Hi)});
  return {Lo, Hi};
}

static Interval truncated(Interval A) {
  return {std::trunc(A.Lo), std::trunc(A.Hi)};
}

static Interval powerOfTwo(Interval Count) {
  auto Power = [](Number N) {
    return std::ldexp(Number{1},
                      static_cast<int>(std::clamp<Number>(N, 0, 64)));
  };
  return {Power(Count.Lo), Power(Count.Hi)};
}

static Interval quotient(const Quantity &V, Interval A, Interval B) {
  // Nobody divides by zero, so an integer divisor is at least 1.
  const Quantity *Divisor = V.Operands[1]->Origin;
  Number Least = Divisor->Type.Floating ? 1 / Huge : 1;
  if (B.Lo < 0 && B.Hi > 0) {
    Number Most = std::max(-A.Lo, A.Hi) / Least;
    return {-Most, Most};
  }
  if (B.Lo >= 0)
    B = {std::max(B.Lo, Least), std::max(B.Hi, Least)};
  else
    B.Hi = std::min(B.Hi, -Least);
  Interval Result = corners(A, B, std::divides<>());
  return V.Type.Floating ? Result : truncated(Result);
}

static Interval remainder(Interval A, Interval B) {
  if (A.isPoint() && B.isPoint() && B.Lo != 0)
    return Interval::point(std::fmod(A.Lo, B.Lo));
  Number Most = std::max<Number>(std::max(-B.Lo, B.Hi) - 1, 0);
  return {std::clamp<Number>(A.Lo, -Most, 0),
          std::clamp<Number>(A.Hi, 0, Most)};
}

static Interval bitwiseAnd(Interval A, Interval B) {
  if (A.isPoint() && B.isPoint() && std::max(A.Hi, B.Hi) <= UINT64_MAX &&
      std::max(A.Lo, B.Lo) >= 0 && std::min(A.Lo, B.Lo) >= INT64_MIN) {
    auto Bits = [](Number N) {
      return N < 0 ? static_cast<uint64_t>(static_cast<int64_t>(N))
                   : static_cast<uint64_t>(N);
    };
    return Interval::point(static_cast<Number>(Bits(A.Lo) & Bits(B.Lo)));
  }
  if (A.Lo >= 0 && B.Lo >= 0)
    return {0, std::min(A.Hi, B.Hi)};
  if (A.Lo >= 0 || B.Lo >= 0)
    return {0, A.Lo >= 0 ? A.Hi : B.Hi};
  return {std::min(A.Lo, B.Lo), std::max(A.Hi, B.Hi)};
}

static Interval bitwiseOr(Interval A, Interval B) {
  Number Most = std::max({A.Hi, B.Hi, Number{1}});
  return {std::min({A.Lo, B.Lo, Number{0}}),
          std::ldexp(Number{2}, std::ilogb(Most)) - 1};
}

static Interval bounded(const Quantity &V, Interval A, Interval Limit) {
  bool Whole = !V.Type.Floating;
  Interval Allowed = {-Huge, Huge};
  if (limitsAbove(V.Compared))
    Allowed.Hi = !Whole                         ? Limit.Hi
                 : V.Compared == Relation::Less ? std::ceil(Limit.Hi) - 1
                                                : std::floor(Limit.Hi);
  if (limitsBelow(V.Compared))
    Allowed.Lo = !Whole                            ? Limit.Lo
                 : V.Compared == Relation::Greater ? std::floor(Limit.Lo) + 1
                                                   : std::ceil(Limit.Lo);
  // The code has asked whether it is negative, so it may be.
  if (Allowed.Hi < 0 && A.Lo == 0 && !A.isPoint())
    A.Lo = V.Type.min();
  return A.meet(Allowed);
}

/// A difference may be negative, but not once it is used as a dimension.
static Interval asDimension(Interval A) {
  return A.Hi > 0 ? Interval{std::max<Number>(A.Lo, 0), A.Hi} : A;
}

Interval evaluate(const Quantity &V,
                  llvm::function_ref<Interval(const Quantity *)> RangeOf) {
  switch (V.Kind) {
  case Op::Known:
    return V.Given;
  case Op::Undefined:
    return {};
  case Op::FoldProduct:
  case Op::FoldSum:
    return V.Type.unknown();
  case Op::Call:
    return V.Given.isPoint() ? V.Given : RangeOf(V.Operands[0]);
  case Op::Select:
  case Op::Cell: {
    Interval Any;
    for (const Quantity *Operand : V.Operands)
      Any = Any.join(RangeOf(Operand));
    return asDimension(Any);
  }
  default:
    break;
  }

  Interval A = RangeOf(V.Operands[0]);
  Interval B = V.Operands.size() > 1 ? RangeOf(V.Operands[1]) : A;
  if (A.empty() || B.empty())
    return {};
  switch (V.Kind) {
  case Op::Add:
    return {A.Lo + B.Lo, A.Hi + B.Hi};
  case Op::Sub:
    return {A.Lo - B.Hi, A.Hi - B.Lo};
  case Op::Mul: {
    Interval Product = corners(A, B, std::multiplies<>());
    if (V.Limit)
      Product.Hi =
          std::max(Product.Lo, std::min(Product.Hi, RangeOf(V.Limit).Hi));
    return Product;
  }
  case Op::Div:
    return quotient(V, A, B);
  case Op::Rem:
    return remainder(A, B);
  case Op::Shl:
    return corners(A, powerOfTwo(B), std::multiplies<>());
  case Op::Shr:
    return corners(A, powerOfTwo(B),
                   [](Number X, Number Y) { return std::floor(X / Y); });
  case Op::And:
    return bitwiseAnd(A, B);
  case Op::Or:
    return bitwiseOr(A, B);
  case Op::Neg:
    return {-A.Hi, -A.Lo};
  case Op::Not:
    return {-A.Hi - 1, -A.Lo - 1};
  case Op::Min:
    return asDimension({std::min(A.Lo, B.Lo), std::min(A.Hi, B.Hi)});
  case Op::Max:
    return {std::max(A.Lo, B.Lo), std::max(A.Hi, B.Hi)};
  case Op::Abs:
    return {std::max({A.Lo, -A.Hi, Number{0}}), std::max(-A.Lo, A.Hi)};
  case Op::Round:
    return {std::floor(A.Lo), std::ceil(A.Hi)};
  case Op::Sqrt:
    return {0, std::sqrt(std::max<Number>(A.Hi, 1))};
  case Op::Pow:
    return corners(asDimension(A), B, [](Number X, Number Y) {
      return std::min(std::pow(std::abs(X), Y), Huge);
    });
  case Op::Convert:
    return V.Type.isInteger() ? truncated(A) : A;
  case Op::Bound:
    return bounded(V, A, B);
  default:
    return asDimension(A);
  }
}

Interval cutToType(const Quantity &V, Interval Range) {
  if (Range.empty())
    return {};
  Number Least = V.Type.min(), Most = V.Type.max();
  // A mask such as ~255u or -align wraps on purpose.
  if (!V.Type.Signed && Range.Hi < 0 && Range.Lo >= -Most - 1)
    return {Range.Lo + Most + 1, Range.Hi + Most + 1};
  if (Range.Lo > Most || Range.Hi < Least ||
      (V.Kind == Op::Neg && !V.Type.Signed))
    return V.Type.unknown();
  return {std::max(Range.Lo, Least), std::min(Range.Hi, Most)};
}

} // namespace alloclint
