#include "solve/Hazards.h"
#include "solve/RoundUps.h"
#include "solve/RunningOffsets.h"
#include "support/Stack.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Regex.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// A value known to be at most this is as good as a constant for the risk.
static constexpr Number SmallFactor = 64;
/// A loop with a step this long can jump over the end of its counter's type.
static constexpr Number LongStep = 65536;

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

/// The `i` of `i < n` or `i + 4 <= n`.
static const Quantity *counterIn(const Quantity *Left) {
  Left = unconverted(Left);
  if (Left->Kind == Op::Add && Left->Operands[1]->Origin->Kind == Op::Known)
    Left = unconverted(Left->Operands[0]);
  return Left->Kind == Op::Copy && Left->Written && Left->Name ? Left : nullptr;
}

Judge::Judge(const Program &P, Ranges &Known) : P(P), R(Known) {
  for (const Test &T : P.Tests)
    if (const Quantity *Counter =
            T.Data->ContinuesLoop ? counterIn(T.Left) : nullptr)
      LoopLimits[Counter] = T.Right;
  DenseSet<const Quantity *> Heads;
  for (const Quantity *Counter : make_first_range(LoopLimits))
    Heads.insert(loopHeadOf(Counter));
  for (const Quantity &V : P.Quantities)
    if (V.Kind == Op::Copy && V.Written && V.Name && !V.Step)
      if (const Quantity *Head = loopHeadOf(&V);
          Head && Heads.insert(Head).second)
        UncomparedReads.insert(&V);
}

/// Whether V is a shift that puts one field of a word in its place.
bool Judge::packsBits(const Quantity *V) {
  if (V->Kind != Op::Shl)
    return false;
  const Quantity *Field = V;
  bool Masked = false;
  for (; Field->Parent &&
         (Field->Parent->Kind == Op::And || Field->Parent->Kind == Op::Convert);
       Field = Field->Parent)
    Masked |= Field->Parent->Kind == Op::And;
  const Quantity *Word = Field->Parent;
  if (!Word || !is_contained({Op::Or, Op::Xor, Op::Add}, Word->Kind))
    return false;
  const Quantity *Other = Word->Operands[Word->Operands[0] == Field];
  Interval Range = R.uncut(V), Count = R.of(V->Operands[1]);
  bool Fills = Range.Hi < std::exp2(V->Type.Bits);
  if (Word->Kind == Op::Add)
    return Fills && !Range.isPoint() && !R.of(Other).isPoint() &&
           R.of(Other).Hi < std::exp2(Count.Lo);
  // A byte swap drops the bits that it has no place for.
  return Fills ||
         (!R.of(Other).isPoint() && (Masked || Count.Lo == V->Type.Bits - 8));
}

Number Judge::grown(const Quantity *V) {
  if (!V->isOperation() || packsBits(V))
    return 0;
  if (auto Known = Grown.find(V); Known != Grown.end())
    return Known->second;
  Number Most = 0;
  if (V->isProduct()) {
    Number Larger = std::max(R.of(V->Operands[0]).Hi, R.of(V->Operands[1]).Hi);
    bool Grows = R.of(V).Hi > std::min(Larger, V->Type.max()) &&
                 !isRoundUp(V, R) && !isOffsetOfPart(V, R);
    Most = Grows ? R.of(V).Hi : 0;
  } else if (V->Kind == Op::Add) {
    Most = withStack([&] { return grown(V->Operands[0]); }) +
           grown(V->Operands[1]);
  } else if (V->Kind == Op::Sub || V->Kind == Op::Convert) {
    Most = withStack([&] { return grown(V->Operands[0]); });
  }
  return Grown[V] = Most;
}

Number Judge::peak(const Quantity *V) {
  Number Most = R.of(V).Hi;
  if (!V->isOperation() || R.of(V).isPoint() || V->Operands.empty())
    return Most;
  auto Of = [&](unsigned Index) {
    return withStack([&] { return peak(V->Operands[Index]); });
  };
  switch (V->Kind) {
  case Op::Add:
    return std::min(Most, std::max({Of(0), Of(1), grown(V)}));
  case Op::Sub:
  case Op::And:
  case Op::Convert:
  case Op::Round:
    return std::min(Most, Of(0));
  case Op::Mul:
    // Rounding a value that fits leaves at most one more block than fits.
    return isRoundUp(V, R) && Most < 2 * static_cast<Number>(INT32_MAX)
               ? std::min<Number>(Most, INT32_MAX)
               : Most;
  default:
    return Most;
  }
}

bool Judge::isOversized(const Quantity *Product) {
  Interval Range = R.uncut(Product);
  Number Most = Product->Type.Bits ? Product->Type.max() : INT32_MAX;
  return !Range.empty() && !packsBits(Product) &&
         (Range.Hi > Most || (Range.Hi <= 0 && Range.Lo < -Most - 1)) &&
         !isRoundUp(Product, R) && !isOffsetOfPart(Product, R);
}

bool Judge::outgrowsCounter(const Quantity *Counter, const Quantity *Limit) {
  const Quantity *Head = Counter->Origin;
  if (!R.isCyclic(Head) || Head->Operands.empty() || Limit->Type.Floating)
    return false;
  const Quantity *Next = unconverted(Head->Operands.back()->Origin);
  Number Step = Next->Kind == Op::Add ? R.of(Next->Operands[1]).Hi : 0;
  return R.of(Limit).Hi + (Step >= LongStep ? Step : 0) >
         Counter->Type.max() + 1;
}

bool Judge::runsTooFar(const Quantity *Read) {
  const Number Most = Read->Type.max();
  // A guard such as `if (at < n)` leaves less.
  if (Read->Type.Bits < 32 || R.of(Read).Hi < Most)
    return false;
  std::optional<RunningOffset> Offset = asRunningOffset(loopHeadOf(Read), R);
  return Offset && Offset->Total > 4 * Most;
}

std::optional<HazardKind> Judge::hazardOf(const Quantity *V) {
  auto If = [](bool Holds, HazardKind Kind) {
    return Holds ? std::optional(Kind) : std::nullopt;
  };
  if (!V->Written || V->Exempt || V->Assumed ||
      (V->ReadInto && V->ReadInto->Assumed &&
       V->ReadInto->Assumed->Value <= V->Type.max()))
    return std::nullopt;
  if (V->HasOpenType)
    return If(isOversized(V), HazardKind::Product);
  if (!V->isNarrow() || V->Type.Bits == 1)
    return std::nullopt;
  if (const Quantity *Limit = LoopLimits.lookup(V))
    return If(outgrowsCounter(V, Limit), HazardKind::Counter);
  if (UncomparedReads.contains(V))
    return If(runsTooFar(V), HazardKind::Counter);
  if (V->Operands.empty())
    return If(V->IsParsed, HazardKind::Parse);

  Number Most = V->Type.max();
  const Quantity *From = V->Operands[0];
  bool FromWide = From->Type.Bits && !From->isNarrow();
  switch (V->Kind) {
  case Op::Mul:
  case Op::Shl:
    return If(isOversized(V), HazardKind::Product);
  case Op::Add:
    return If(grown(V) > Most ||
                  (grown(V) > 0 && R.uncut(V).Lo > Most && !R.uncut(V).empty()),
              HazardKind::Sum);
  case Op::Convert:
    return If(From->Type.Bits &&
                  (FromWide ? std::trunc(peak(From)) : grown(From)) > Most,
              HazardKind::Conversion);
  case Op::FoldProduct:
    return If(R.of(From).Hi > 1, HazardKind::Product);
  case Op::FoldSum:
    return If(FromWide && R.of(From).Hi > Most, HazardKind::Product);
  case Op::Copy:
    return If(V->Axis > 0 && R.of(V).Hi > MaxGridSide, HazardKind::GridSide);
  default:
    return std::nullopt;
  }
}

Factors Judge::factorsOf(const Quantity *V) {
  if (auto Known = Factored.find(V); Known != Factored.end())
    return Known->second;
  Factors Found = findFactors(V);
  // A chain of squares doubles the count at each step.
  Found.RunTime = std::min(Found.RunTime, 64U);
  Found.Constant = std::min(Found.Constant, Huge);
  return Factored[V] = Found;
}

Factors Judge::findFactors(const Quantity *V) {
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
    return withStack([&] { return factorsOf(Named); });
  if (!V->isOperation() || V->Operands.empty() ||
      (!V->isProduct() && V->Kind != Op::Convert && Range.Hi <= SmallFactor))
    return Range.isPoint() || Range.Hi <= SmallFactor
               ? Factors{0, std::max<Number>(std::abs(Range.Hi), 1),
                         V->IsSizeof}
               : Factors{1};
  auto Of = [&](const Quantity *Operand) {
    return withStack([&] { return factorsOf(Operand); });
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

SmallVector<const Quantity *, 2> Site::outermost() const {
  llvm::SmallPtrSet<const Quantity *, 8> Covered;
  SmallVector<const Quantity *, 8> Work;
  for (const Quantity *Hazard : llvm::reverse(Hazards)) {
    if (!Hazard->isProduct() || Covered.contains(Hazard))
      continue;
    for (Work.push_back(Hazard); !Work.empty();) {
      const Quantity *V = Work.pop_back_val();
      for (const Quantity *Operand : V->Operands)
        if (Operand->Parent == V && Covered.insert(Operand).second)
          Work.push_back(Operand);
    }
  }
  SmallVector<const Quantity *, 2> Result;
  for (const Quantity *Hazard : Hazards) {
    // A sum of products that overflow is no second fault.
    bool Follows = Hazard->Kind == Op::Add && !Result.empty();
    if (!Follows && (!Covered.contains(Hazard) || Hazard->Kind == Op::Convert))
      Result.push_back(Hazard);
  }
  return Result;
}

std::vector<Site> Judge::findSites() {
  std::vector<Site> Result;
  MapVector<const Quantity *, HazardKind> Hazards;
  for (const Quantity &V : P.Quantities)
    if (std::optional<HazardKind> Kind =
            V.Described && V.Described->MayBeFinding ? hazardOf(&V)
                                                     : std::nullopt) {
      if (V.isOperation())
        Hazards[&V] = *Kind;
      else
        Result.push_back(
            {{&V},
             &V,
             *Kind,
             &V,
             LoopLimits.contains(&V) ? LoopLimits.lookup(&V) : &V});
    }

  // A site reaches up through narrow operations, and across wide ones to a
  // conversion that narrows the result again.
  DenseMap<const Quantity *, const Quantity *> Tops;
  MapVector<const Quantity *, Site> Sites;
  for (const Quantity *Hazard : reverse(make_first_range(Hazards))) {
    const Quantity *Top = Hazard;
    bool Unbroken = true;
    for (const Quantity *V = Hazard->Parent; V && V->isOperation();
         V = V->Parent) {
      Unbroken &= V->isNarrow() || V->HasOpenType;
      if (Tops.contains(V) && (Unbroken || V->Kind == Op::Convert)) {
        Top = Tops.lookup(V);
        break;
      }
      if (Unbroken)
        Top = V;
    }
    Sites[Tops[Hazard] = Top].Hazards.push_back(Hazard);
  }

  for (auto &[Top, S] : reverse(Sites)) {
    S.Top = Top;
    std::reverse(S.Hazards.begin(), S.Hazards.end());
    // A narrowing loses bits no later than the products inside it.
    auto Outermost = S.outermost();
    const auto *Narrowing = find_if(
        Outermost, [](const Quantity *V) { return V->Kind == Op::Convert; });
    S.Measured = S.Primary =
        Narrowing != Outermost.end() ? *Narrowing : Outermost.front();
    S.Kind = Hazards.lookup(S.Primary);
    Result.push_back(std::move(S));
  }
  return Result;
}

} // namespace alloclint
