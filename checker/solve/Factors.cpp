#include "solve/Factors.h"
#include "support/Stack.h"
#include "llvm/Support/Regex.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// A value known to be at most this is as good as a constant for the risk.
static constexpr Number SmallFactor = 64;

static bool namesBytesPerPixel(StringRef Name) {
  return Name.ends_with_insensitive("bpp") ||
         Name.ends_with_insensitive("per_pixel") || Name.ends_with("PerPixel");
}

static bool namesDeviceCount(StringRef Name) {
  static const llvm::Regex Count(
      "^([mg]_)?((n|num|nb)_?(gpus?|dev(ice)?s)|(gpu|dev(ice)?)_?count)_?$",
      llvm::Regex::IgnoreCase);
  return Count.match(Name);
}

Factors FactorCounter::of(const Quantity *V) {
  if (auto Known = Factored.find(V); Known != Factored.end())
    return Known->second;
  Factors Found = count(V);
  // A chain of squares doubles the count at each step.
  Found.RunTime = std::min(Found.RunTime, 64U);
  Found.Constant = std::min(Found.Constant, Huge);
  return Factored[V] = Found;
}

Factors FactorCounter::count(const Quantity *V) {
  Interval Range = R.of(V);
  if (V->Kind == Op::FoldProduct)
    return {3};
  // The bytes of one pixel are a sizeof that is known only at run time.
  if (namesBytesPerPixel(V->name()))
    return {0, 4};
  if (Range.Hi > SmallFactor && namesDeviceCount(V->name()))
    return {1, 1, false, true};
  // `int area = w * h` only gives the product a name.
  if (const Quantity *Named = V->Origin;
      V->Kind == Op::Copy && Named->isOperation() && Named->In == V->In &&
      Named->Kind != Op::Select && !V->Assumed && !R.isCyclic(V))
    return withStack([&] { return of(Named); });
  if (!V->isOperation() || V->Operands.empty() ||
      (!V->isProduct() && V->Kind != Op::Convert && Range.Hi <= SmallFactor))
    return Range.isPoint() || Range.Hi <= SmallFactor
               ? Factors{0, std::max<Number>(std::abs(Range.Hi), 1),
                         V->IsSizeof}
               : Factors{1};
  auto Of = [&](const Quantity *Operand) {
    return withStack([&] { return of(Operand); });
  };
  Factors Result = Of(V->Operands[0]);
  if (V->Kind == Op::Mul) {
    Factors Other = Of(V->Operands[1]);
    return {Result.RunTime + Other.RunTime, Result.Constant * Other.Constant,
            Result.HasSizeof || Other.HasSizeof,
            Result.HasDeviceCount || Other.HasDeviceCount};
  }
  Interval Second = R.of(V->Operands.back());
  if (V->Kind == Op::Shl && Second.Hi < 32) {
    Result.Constant *= std::exp2(Second.Hi);
  } else if (V->Kind == Op::Shl) {
    ++Result.RunTime;
  } else if (V->Kind == Op::Div || V->Kind == Op::Shr) {
    Number By = V->Kind == Op::Div ? Second.Lo : std::exp2(Second.Lo);
    Result.Constant =
        std::max<Number>(Result.Constant / std::max<Number>(By, 1), 1);
    Result.HasSizeof = false;
  } else if (V->Kind == Op::Rem || V->Kind == Op::Sqrt || V->Kind == Op::And) {
    return V->Kind == Op::And && Second.Hi < 0 ? Result : Factors{1};
  } else {
    // A constant term is not a factor.
    for (const Quantity *Operand : llvm::drop_begin(V->Operands)) {
      Factors Other = Of(Operand);
      auto Rank = [](const Factors &F) {
        return std::tuple(F.RunTime > 0, F.risk(), F.RunTime, F.Constant);
      };
      if (Rank(Other) > Rank(Result))
        Result = Other;
    }
  }
  return Result;
}

} // namespace alloclint
