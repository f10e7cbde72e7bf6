#include "solve/Judge.h"
#include "solve/Hazards.h"
#include "solve/RoundUps.h"
#include "solve/RunningOffsets.h"
#include "support/Stack.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// A loop with a step this long can jump over the end of its counter's type.
static constexpr Number LongStep = 65536;

/// The `i` of `i < n` or `i + 4 <= n`.
static const Quantity *counterIn(const Quantity *Left) {
  Left = unconverted(Left);
  if (Left->Kind == Op::Add && Left->Operands[1]->Origin->Kind == Op::Known)
    Left = unconverted(Left->Operands[0]);
  return Left->Kind == Op::Copy && Left->Written && Left->Name ? Left : nullptr;
}

Judge::Judge(const Program &P, Ranges &Known) : R(Known) {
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
       V->ReadInto->Assumed->Hi <= V->Type.max()))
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
    return If(V->IsParsed && V->LikelyCap.Hi == Huge, HazardKind::Parse);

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

} // namespace alloclint
