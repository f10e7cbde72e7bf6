#include "solve/LikelyRuns.h"
#include "solve/Arithmetic.h"

using namespace llvm;

namespace alloclint {

/// The most that a repaired value is taken to be: more than any memory holds.
static constexpr Number MostRepaired = 0x1p62L;

static Interval asDimension(Interval A) {
  return A.Hi > 0 ? Interval{std::max<Number>(A.Lo, 0), A.Hi} : A;
}

/// The part of Range that does not overflow.
static Interval withinType(const Quantity &V, Interval Range) {
  if (Range.empty())
    return {};
  const Interval Fits = Range.meet(V.Type.values());
  // A mask such as ~255u or -align wraps on purpose.
  if (V.Type.isUnsigned() && Range.Hi < 0)
    return convert(Range, V.Type);
  return Fits.empty() || (V.Kind == Op::Neg && !V.Type.Signed)
             ? V.Type.unknown()
             : Fits;
}

/// The `a - b` that V is a copy of, or that its callee returns; or null.
static const Quantity *differenceBehind(const Quantity *V) {
  ArrayRef<const Quantity *> Sources = V;
  if (V->Origin->Kind == Op::Call)
    Sources = V->Origin->Operands[0]->Operands[0]->Operands;
  const auto *Found = find_if(Sources, [](const Quantity *Each) {
    return Each->Origin->Kind == Op::Sub;
  });
  return Found == Sources.end() ? nullptr : (*Found)->Origin;
}

std::optional<Interval> LikelyRuns::given(const Quantity *V) const {
  if (V->Assumed)
    return V->Assumed->Hi < Huge
               ? *V->Assumed
               : Interval{V->Assumed->Lo,
                          std::max(V->Assumed->Lo, V->Type.max())};
  // After linking, an assumption may give a constant any value.
  if (Cuts == RepairedAnywhere && V->SetsConstant)
    return V->Type.unknown().join(V->Given);
  if (!V->Open)
    return std::nullopt;
  return Cuts == RepairedAnywhere && V->isNarrow() && V->Type.Bits == 32
             ? Interval{0, MostRepaired}
             : V->Type.unknown();
}

bool LikelyRuns::alsoHolds(const Quantity *V, const Quantity *Operand) const {
  return V->Assumed && V->Kind == Op::Cell && Operand->isStore() &&
         Operand->Name == V->Name;
}

Interval LikelyRuns::compute(const Quantity *V, RangeOf Of) const {
  if (V->Kind == Op::FoldProduct || V->Kind == Op::FoldSum)
    return V->Type.unknown();
  const Interval Range =
      evaluate(*V, [&](const Quantity *Operand) {
        Interval Each = Of(Operand);
        // A guard on a product limits each factor, as no side of a shape is
        // empty.
        if (V->IsShare && V->Kind == Op::Div && Operand == V->Operands[1] &&
            Each.Lo == 0)
          Each = {1, std::max<Number>(Each.Hi, 1)};
        // `m + shift <= 1024` says little of m after `shift = from - to`.
        if (V->IsShare && V->Kind == Op::Sub && Operand == V->Operands[1] &&
            Each.Lo == 0 && !Each.isPoint()) {
          if (const Quantity *Difference = differenceBehind(Operand))
            Each.Lo = -Of(Difference->Operands[1]).Hi;
          else if (Cuts == RepairedAnywhere &&
                   Operand->Origin->Kind == Op::Call)
            Each.Lo = Operand->Type.min();
        }
        // The code has asked whether it is negative, so it may be.
        if (V->Kind == Op::Bound && Operand == V->Operands[0] &&
            V->Type.Signed && Each.Lo == 0 && !Each.isPoint() &&
            limitsAbove(V->Compared) && !V->Operands[1]->Type.isUnsigned() &&
            satisfying(Each, V->Compared, Of(V->Operands[1]), !V->Type.Floating)
                .empty())
          Each.Lo = V->Type.min();
        return V->Kind == Op::Pow && Operand == V->Operands[0]
                   ? asDimension(Each)
                   : Each;
      }).meet(V->LikelyCap);
  return is_contained({Op::Copy, Op::Select, Op::Cell, Op::Min}, V->Kind)
             ? asDimension(Range)
             : Range;
}

Interval LikelyRuns::settle(const Quantity *V, Interval Range,
                            RangeOf Of) const {
  // Arithmetic in a char or a short, and a mask, are meant to be cut.
  if (Cuts == AsWritten || !V->isNarrow() || V->Type.Bits < 32 ||
      Range.empty() || Range.Hi <= V->Type.max() || V->Kind == Op::Not ||
      V->Kind == Op::Neg)
    return withinType(*V, Range);
  // A sum overflows only just before its terms do, so `n + 1` is no repair.
  if (V->Kind == Op::Add && all_of(V->Operands, [&](const Quantity *Term) {
        return Of(Term).Hi <= V->Type.max();
      }))
    return withinType(*V, Range);
  return {std::clamp(Range.Lo, V->Type.min(), MostRepaired),
          std::min(Range.Hi, MostRepaired)};
}

Interval LikelyRuns::widest(const Quantity *V, bool IsGuarded) const {
  // A counter that nothing limits is not repaired: it stays within its type.
  const bool Grows =
      V->isNarrow() && V->Type.Bits >= 32 &&
      (Cuts == RepairedAnywhere || (Cuts == Repaired && IsGuarded));
  return {V->Type.min(), Grows ? MostRepaired : V->Type.max()};
}

} // namespace alloclint
