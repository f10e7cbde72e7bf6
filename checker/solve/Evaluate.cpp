#include "solve/Evaluate.h"
#include "solve/Arithmetic.h"

using namespace llvm;

namespace alloclint {

/// How far back from a read its guards are looked for.
static constexpr unsigned MaxGuardSteps = 16;
static constexpr Interval Negative = {-Huge, -1}, NotNegative = {0, Huge};

Interval held(Interval Range, NumberType Type) {
  if (!Type.isUnsigned() || Range.Lo >= 0)
    return Range;
  return convert(Range.meet(Negative), Type).join(Range.meet(NotNegative));
}

bool observes(const Quantity &V, unsigned Operand) {
  // A share subtracts the other term as it is.
  if (!V.Type.isInteger() || V.Type.Bits > V.Operands[Operand]->Type.Bits)
    return !(V.IsShare && Operand == 1);
  if (V.Kind == Op::Shl)
    return Operand == 1;
  return is_contained(
             {Op::Div, Op::Rem, Op::Shr, Op::Min, Op::Max, Op::Abs, Op::Round},
             V.Kind) &&
         !(V.IsShare && Operand == 1);
}

bool factorsFit(const Quantity &Product, RangeOf Of) {
  const NumberType Factor = {24, Product.Type.Signed};
  return all_of(Product.Operands, [&](const Quantity *Each) {
    return Factor.values().contains(Of(Each));
  });
}

/// A comparison sees a negative number as a large one if either side is
/// unsigned.
static Interval bounded(const Quantity &V, Interval A, Interval Limit) {
  const NumberType Compared = V.Operands[1]->Type;
  Limit = held(Limit, Compared);
  const bool AreIntegers = !V.Type.Floating;
  const Interval Below = A.meet(Negative);
  if (V.IsShare || Below.empty() || !AreIntegers ||
      !(V.Type.isUnsigned() || Compared.isUnsigned()))
    return satisfying(A, V.Compared, Limit, AreIntegers);
  const Interval Seen = held(held(Below, V.Type), Compared),
                 Kept = satisfying(Seen, V.Compared, Limit, AreIntegers);
  const Interval Above =
      satisfying(A.meet(NotNegative), V.Compared, Limit, AreIntegers);
  if (Kept.empty())
    return Above;
  if (Seen.Hi - Seen.Lo != Below.Hi - Below.Lo || Below.Lo < -V.Type.max() - 1)
    return Above.join(Below);
  return Above.join(
      {Below.Lo + (Kept.Lo - Seen.Lo), Below.Hi - (Seen.Hi - Kept.Hi)});
}

/// Whether two reads with this origin give one number. A cell joins many.
static bool isOneNumber(const Quantity *Read) {
  const Quantity *Origin = Read->Origin;
  return Origin->Kind != Op::Cell ||
         (Origin->Parameter != NoIndex && !Origin->IsMemory &&
          Read->Object == NoIndex);
}

/// By how much guards have shown From to exceed To, if they have compared the
/// two. After `if (i >= w)`, `i - w` is not negative.
static std::optional<Number> provedLead(const Quantity *From,
                                        const Quantity *To) {
  for (auto [V, Other] : {std::pair(From, To), std::pair(To, From)}) {
    const bool IsLeft = V == From;
    for (unsigned Steps = 0; Steps < MaxGuardSteps && V != V->Origin &&
                             V->Kind != Op::Select && !V->Operands.empty();
         ++Steps, V = V->Operands[0])
      if (V->Kind == Op::Bound && !V->IsShare &&
          (IsLeft ? limitsBelow(V->Compared) : limitsAbove(V->Compared)) &&
          V->Operands[1]->Type.isInteger() &&
          V->Operands[1]->Origin == Other->Origin && isOneNumber(Other) &&
          isOneNumber(V->Operands[1]))
        return V->Compared == Relation::Less ||
               V->Compared == Relation::Greater;
  }
  return std::nullopt;
}

/// After `if (rows < at + piece)`, `rows - at` is less than `piece`. That is
/// how the last piece of a loop is a minimum. Null if no guard says so.
static const Quantity *pieceBehind(const Quantity *From, const Quantity *To) {
  for (unsigned Steps = 0; Steps < MaxGuardSteps && From != From->Origin &&
                           From->Kind != Op::Select && !From->Operands.empty();
       ++Steps, From = From->Operands[0]) {
    const Quantity *Sum = From->Operands.back()->Origin;
    if (From->Kind != Op::Bound || From->IsShare ||
        !limitsAbove(From->Compared) || Sum->Kind != Op::Add ||
        !Sum->Type.isInteger() || !isOneNumber(To))
      continue;
    for (unsigned Side : {0, 1})
      if (Sum->Operands[Side]->Origin == To->Origin &&
          isOneNumber(Sum->Operands[Side]))
        return Sum->Operands[1 - Side];
  }
  return nullptr;
}

/// Nobody divides by zero, so a variable that is 0 until it is set to 16
/// divides by 16.
static Interval divisor(const Quantity *V, Interval Range, RangeOf Of) {
  const Quantity *Cell = V->Origin;
  if (Range.Lo != 0 || Cell->Kind != Op::Cell || Cell->Open || Cell->Holds ||
      !(Cell->Shared || Cell->IsMemory))
    return Range;
  Interval Set;
  for (const Quantity *Stored : Cell->Operands)
    if (Interval Each = Of(Stored); !(Each == Interval::point(0)))
      Set = Set.join(Each);
  return Set.Lo > 0 && Set.Lo <= Range.Hi ? Interval{Set.Lo, Range.Hi} : Range;
}

static Interval quotient(const Quantity &V, Interval A, Interval B,
                         RangeOf Of) {
  // `a * b <= n` says nothing of a where b may be zero.
  if (V.IsShare && B.Lo < 1)
    return {0, V.Type.max()};
  if (V.IsShare)
    A.Hi = std::max<Number>(A.Hi, 0);
  B = divisor(V.Operands[1], B, Of);
  if (B == Interval::point(0))
    B = Interval::point(1);
  if (!V.Type.Floating)
    return compute(Op::Div, A, B);
  if (B.Lo == 0 && V.Operands[1]->Origin->Type.isInteger())
    B.Lo = 1;
  return computeReal(Op::Div, A, B);
}

/// Whether V is `blockIdx.x * blockDim.x` or `gridDim.x * blockDim.x`. Gives
/// the node of the grid's factor.
static const Quantity *gridFactorOf(const Quantity *V) {
  V = V->Origin;
  if (V->Kind != Op::Mul)
    return nullptr;
  for (unsigned Side : {0, 1}) {
    const Quantity *Grid = V->Operands[Side]->Origin,
                   *Block = V->Operands[1 - Side]->Origin;
    if ((Grid->Means == Meaning::BlockIdx || Grid->Means == Meaning::GridDim) &&
        Block->Means == Meaning::BlockDim && Grid->Axis == Block->Axis)
      return Grid;
  }
  return nullptr;
}

/// Whether V counts the threads along one side of a grid, or numbers one of
/// them.
static bool countsThreads(const Quantity &V) {
  if (V.Kind != Op::Add)
    return gridFactorOf(&V);
  return any_of(std::array{0, 1}, [&](unsigned Side) {
    const Quantity *Grid = gridFactorOf(V.Operands[Side]),
                   *Thread = V.Operands[1 - Side]->Origin;
    return Grid && Grid->Means == Meaning::BlockIdx &&
           Thread->Means == Meaning::ThreadIdx && Thread->Axis == Grid->Axis;
  });
}

static Interval atMost(Interval Range, Number Most) {
  return Range.empty()
             ? Range
             : Interval{Range.Lo, std::clamp(Most, Range.Lo, Range.Hi)};
}

Interval evaluate(const Quantity &V, RangeOf Of) {
  auto Operand = [&](unsigned Index) {
    const Quantity *Each = V.Operands[Index];
    return observes(V, Index) ? held(Of(Each), Each->Type) : Of(Each);
  };
  switch (V.Kind) {
  case Op::Known:
    return V.Given;
  case Op::Undefined:
    return {};
  case Op::FoldProduct:
  case Op::FoldSum:
    return {-Huge, Huge};
  case Op::Call:
    return V.Given.isPoint() ? V.Given : Of(V.Operands[0]);
  case Op::Select:
  case Op::Cell:
  case Op::Copy: {
    Interval Any;
    for (unsigned Index = 0; Index < V.Operands.size(); ++Index)
      Any = Any.join(Operand(Index));
    return Any;
  }
  case Op::Bound:
    return bounded(V, Of(V.Operands[0]), Of(V.Operands[1]));
  default:
    break;
  }

  Interval A = Operand(0), B = V.Operands.size() > 1 ? Operand(1) : A;
  if (A.empty() || B.empty())
    return {};
  if (V.Kind == Op::Convert)
    return V.Type.isInteger() ? compute(Op::Round, A) : A;
  // `n /= u` and `min(n, u)` convert an int to unsigned with no cast to show
  // it.
  if (V.Type.isUnsigned() && !V.IsShare &&
      is_contained({Op::Div, Op::Rem, Op::Min, Op::Max}, V.Kind)) {
    A = held(A, V.Type);
    B = held(B, V.Type);
  }
  if (V.Kind == Op::Div)
    return quotient(V, A, B, Of);
  if (V.Kind == Op::Rem && B == Interval::point(0))
    return A;
  const bool IsReal =
      V.Type.Floating || any_of(V.Operands, [](const Quantity *Each) {
        return Each->Type.Floating;
      });
  Interval Result = IsReal ? computeReal(V.Kind, A, B) : compute(V.Kind, A, B);
  if (V.Kind == Op::Mul && V.Limit)
    Result = atMost(Result, held(Of(V.Limit), V.Limit->Type).Hi);
  if (V.Home->IsHip && !IsReal && countsThreads(V))
    Result = atMost(Result, UINT32_MAX);
  if (const Quantity *Piece = V.Kind == Op::Sub && !IsReal && B.Lo >= 0
                                  ? pieceBehind(V.Operands[0], V.Operands[1])
                                  : nullptr;
      Piece && !Of(Piece).empty() && Of(Piece).Lo >= 0)
    Result = atMost(Result, Of(Piece).Hi);
  if (V.Kind == Op::Sub && !IsReal && Result.Lo < 0 && A.Lo >= 0 && B.Lo >= 0)
    if (std::optional<Number> Lead = provedLead(V.Operands[0], V.Operands[1]))
      Result = Result.meet({*Lead, Huge});
  return Result;
}

} // namespace alloclint
