#include "solve/Arithmetic.h"
#include "llvm/IR/ConstantRange.h"
#include <cmath>
#include <functional>

using namespace llvm;

namespace alloclint {

/// No type can be shifted further, and the result is past any type's end.
static constexpr Number MaxShift = 64;

static Interval limited(Interval A) {
  return {std::clamp(A.Lo, -Huge, Huge), std::clamp(A.Hi, -Huge, Huge)};
}

/// Drops the fraction. The processor is far quicker at that for a double.
static __int128 wholePart(Number N) {
  const auto Near = static_cast<double>(N);
  if (Near == N && std::abs(Near) < 0x1p62)
    return static_cast<int64_t>(Near);
  return static_cast<__int128>(std::clamp(N, -Huge, Huge));
}

static Interval truncated(Interval A) {
  auto Whole = [](Number N) {
    return std::abs(N) < 0x1p62L   ? static_cast<int64_t>(wholePart(N))
           : std::abs(N) < 0x1p64L ? std::trunc(N)
                                   : N;
  };
  return {Whole(A.Lo), Whole(A.Hi)};
}

/// The width of a signed type that holds all of A.
static unsigned bitsOf(Interval A) {
  const auto Most = static_cast<double>(std::max(-A.Lo - 1, A.Hi));
  return Most < 1 ? 1 : std::ilogb(Most) + 2;
}

static APInt toInteger(Number N, unsigned Bits) {
  const __int128 Whole = wholePart(N);
  if (Bits <= 64)
    return {Bits, static_cast<uint64_t>(Whole), /*isSigned=*/true};
  const uint64_t Words[] = {static_cast<uint64_t>(Whole),
                            static_cast<uint64_t>(Whole >> 64)};
  return APInt(128, Words).sextOrTrunc(Bits);
}

/// Rounds towards Outwards, where a Number cannot hold N.
static Number toNumber(const APInt &N, Number Outwards) {
  if (N.isSignedIntN(64))
    return static_cast<Number>(N.getSExtValue());
  if (!N.isSignedIntN(120))
    return N.isNegative() ? -Huge : Huge;
  const APInt Words = N.sextOrTrunc(128);
  const __int128 Whole = static_cast<__int128>(Words.ashr(64).getSExtValue()) *
                             (static_cast<__int128>(1) << 64) +
                         Words.trunc(64).getZExtValue();
  const auto Near = static_cast<Number>(Whole);
  return static_cast<__int128>(Near) == Whole ? Near
                                              : std::nextafter(Near, Outwards);
}

static ConstantRange toRange(Interval A, unsigned Bits) {
  return ConstantRange::getNonEmpty(toInteger(A.Lo, Bits),
                                    toInteger(A.Hi, Bits) + 1);
}

static Interval toInterval(const ConstantRange &R) {
  return R.isEmptySet() ? Interval()
                        : Interval{toNumber(R.getSignedMin(), -Huge),
                                   toNumber(R.getSignedMax(), Huge)};
}

using Operation = ConstantRange (ConstantRange::*)(const ConstantRange &) const;

static Interval atWidth(unsigned Bits, Operation Does, Interval A, Interval B) {
  return toInterval((toRange(A, Bits).*Does)(toRange(B, Bits)));
}

/// Applies Does to each sign of A and B by itself. LLVM knows the leading bits
/// of a range only if they agree.
static Interval bySign(Operation Does, Interval A, Interval B) {
  static constexpr Interval Signs[] = {{-Huge, -1}, {0, Huge}};
  const unsigned Bits = std::max(bitsOf(A), bitsOf(B));
  Interval Result;
  for (Interval OfA : Signs)
    for (Interval OfB : Signs)
      if (Interval Left = A.meet(OfA), Right = B.meet(OfB);
          !Left.empty() && !Right.empty())
        Result = Result.join(atWidth(Bits, Does, Left, Right));
  return Result;
}

Interval compute(Op Kind, Interval A, Interval B) {
  if (Kind == Op::Neg || Kind == Op::Not)
    return compute(Op::Sub, Interval::point(Kind == Op::Neg ? 0 : -1), A);
  if (Kind == Op::Round)
    return A.empty() ? A : truncated(A);
  if (Kind == Op::Abs)
    B = A;
  if (Kind == Op::Sqrt || Kind == Op::Pow)
    return truncated(computeReal(Kind, A, B));
  if (Kind == Op::Shl || Kind == Op::Shr)
    B = B.empty() ? B
                  : Interval{std::clamp<Number>(B.Lo, 0, MaxShift),
                             std::clamp<Number>(B.Hi, 0, MaxShift)};
  if (A.empty() || B.empty())
    return {};
  A = limited(A);
  B = limited(B);
  const unsigned Bits = std::max(bitsOf(A), bitsOf(B)) + 1;
  switch (Kind) {
  case Op::Add:
    return atWidth(Bits, &ConstantRange::add, A, B);
  case Op::Sub:
    return atWidth(Bits, &ConstantRange::sub, A, B);
  case Op::Mul:
    return atWidth(bitsOf(A) + bitsOf(B), &ConstantRange::smul_fast, A, B);
  case Op::Div:
    return atWidth(Bits, &ConstantRange::sdiv, A, B);
  case Op::Rem:
    return atWidth(Bits, &ConstantRange::srem, A, B);
  case Op::Shl:
    return compute(Op::Mul, A, {std::exp2(B.Lo), std::exp2(B.Hi)});
  case Op::Shr:
    return atWidth(std::max(Bits, static_cast<unsigned>(B.Hi) + 1),
                   &ConstantRange::ashr, A, B);
  case Op::And:
    return bySign(&ConstantRange::binaryAnd, A, B);
  case Op::Or:
    return bySign(&ConstantRange::binaryOr, A, B);
  case Op::Xor:
    return bySign(&ConstantRange::binaryXor, A, B);
  case Op::Min:
    return atWidth(Bits, &ConstantRange::smin, A, B);
  case Op::Max:
    return atWidth(Bits, &ConstantRange::smax, A, B);
  case Op::Abs:
    return toInterval(toRange(A, Bits).abs());
  default:
    llvm_unreachable("no arithmetic");
  }
}

/// For a function that only rises or only falls in each of its arguments.
template <typename Function>
static Interval corners(Interval A, Interval B, Function Apply) {
  auto [Lo, Hi] = std::minmax({Apply(A.Lo, B.Lo), Apply(A.Lo, B.Hi),
                               Apply(A.Hi, B.Lo), Apply(A.Hi, B.Hi)});
  return limited({Lo, Hi});
}

Interval computeReal(Op Kind, Interval A, Interval B) {
  if (is_contained({Op::Neg, Op::Abs, Op::Round, Op::Sqrt}, Kind))
    B = A;
  if (A.empty() || B.empty())
    return {};
  switch (Kind) {
  case Op::Add:
    return corners(A, B, std::plus<>());
  case Op::Sub:
    return corners(A, B, std::minus<>());
  case Op::Mul:
    return corners(A, B, std::multiplies<>());
  case Op::Div:
    if (B.Lo < 0 && B.Hi >= 0)
      return {-Huge, Huge};
    return corners(
        A,
        B.Lo < 0 ? B
                 : Interval{std::max(B.Lo, 1 / Huge), std::max(B.Hi, 1 / Huge)},
        std::divides<>());
  case Op::Neg:
    return {-A.Hi, -A.Lo};
  case Op::Min:
    return {std::min(A.Lo, B.Lo), std::min(A.Hi, B.Hi)};
  case Op::Max:
    return {std::max(A.Lo, B.Lo), std::max(A.Hi, B.Hi)};
  case Op::Abs:
    return {std::max({A.Lo, -A.Hi, Number{0}}), std::max(-A.Lo, A.Hi)};
  case Op::Round:
    return {std::floor(A.Lo), std::ceil(A.Hi)};
  case Op::Sqrt:
    // It stands for the cube root too.
    return {A.Lo < 0 ? std::min<Number>(std::cbrt(A.Lo), -1) : 0,
            std::sqrt(std::max<Number>(A.Hi, 1))};
  case Op::Pow: {
    const Interval Size =
        corners(computeReal(Op::Abs, A), B,
                [](Number X, Number Y) { return std::pow(X, Y); });
    return {A.Lo < 0 ? -Size.Hi : Size.Lo, Size.Hi};
  }
  default:
    return compute(Kind, A, B);
  }
}

Interval convert(Interval A, NumberType To) {
  if (A.empty() || !To.Bits)
    return A;
  if (To.Floating)
    return To.Bits == 32
               ? Interval{static_cast<float>(A.Lo), static_cast<float>(A.Hi)}
               : Interval{static_cast<double>(A.Lo), static_cast<double>(A.Hi)};
  A = truncated(limited(A));
  if (To.values().contains(A))
    return A;
  if (To.Bits > 64)
    return To.values();
  const unsigned Bits = std::max<unsigned>(bitsOf(A), To.Bits) + 1;
  const ConstantRange Cut = toRange(A, Bits).truncate(To.Bits);
  return toInterval(To.Signed ? Cut : Cut.zeroExtend(To.Bits + 1));
}

Interval satisfying(Interval A, Relation How, Interval Limit,
                    bool AreIntegers) {
  if (A.empty() || Limit.empty())
    return {};
  if (How == Relation::NotEqual) {
    if (!AreIntegers || !Limit.isPoint())
      return A;
    return A.meet({A.Lo + (A.Lo == Limit.Lo), A.Hi - (A.Hi == Limit.Lo)});
  }
  Interval Allowed = Limit;
  if (AreIntegers) {
    // `i < 2.5` and `i <= 2.5` both end at 2, and `i < 2` at 1.
    const Interval Whole = truncated(Limit);
    Allowed.Hi = Whole.Hi - (Whole.Hi > Limit.Hi ||
                             (Whole.Hi == Limit.Hi && How == Relation::Less));
    Allowed.Lo = Whole.Lo + (Whole.Lo < Limit.Lo || (Whole.Lo == Limit.Lo &&
                                                     How == Relation::Greater));
  }
  return A.meet({limitsBelow(How) ? Allowed.Lo : -Huge,
                 limitsAbove(How) ? Allowed.Hi : Huge});
}

} // namespace alloclint
