#include "solve/RoundUps.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// How many values are searched for the division, and for the guards of a read.
static constexpr unsigned MaxSearched = 128, MaxGuardSteps = 16;

/// `in.channels` and `out.channels` have one origin, but are two values.
static bool isSame(const Quantity *A, const Quantity *B) {
  return A->Origin == B->Origin && A->Object == B->Object;
}

static bool isQuotient(const Quantity *V, const Quantity *Product,
                       const Quantity *Divisor, const CallFrame *In,
                       unsigned &Budget, Ranges &Known) {
  if (!Budget)
    return false;
  --Budget;
  auto Is = [&](const Quantity *Operand) {
    return isQuotient(Operand, Product, Divisor, In, Budget, Known);
  };
  auto Outside = [&](const Quantity *Inner) {
    for (const CallFrame *F = In; F; F = F->Outer)
      if (const Quantity *Argument = argumentFor(Inner->Origin, F->Call))
        Inner = Argument;
    return Inner;
  };
  auto Factor = [&](const Quantity *Amount, bool Shifts) {
    Interval Range = Known.of(Amount);
    return !Range.isPoint() ? 0 : Shifts ? std::exp2(Range.Lo) : Range.Lo;
  };
  switch (V->Kind) {
  case Op::Div:
  case Op::Shr: {
    const Quantity *By = Outside(V->Operands[1]);
    bool Shifts = V->Kind == Op::Shr, ShiftsBack = Product->Kind == Op::Shl;
    Number Back = Factor(Divisor, ShiftsBack);
    // `(int)(bytes >> 20) << 20` undoes a division too, but of a wider value.
    if (V->isWide() && Known.of(V->Operands[0]).Hi > 2 * Product->Type.max())
      return false;
    return (Shifts == ShiftsBack && isSame(By, Divisor)) ||
           (Back > 0 && Back <= Factor(By, Shifts));
  }
  case Op::Add:
  case Op::Max:
    return (Known.of(V->Operands[1]).Hi <= 1 && Is(V->Operands[0])) ||
           (Known.of(V->Operands[0]).Hi <= 1 && Is(V->Operands[1]));
  case Op::Min:
    return Is(V->Operands[0]) || Is(V->Operands[1]);
  case Op::Cell:
    return !V->Open && llvm::all_of(V->Operands, Is);
  case Op::Select:
    return llvm::all_of(V->Operands, Is);
  case Op::Undefined:
    return true;
  case Op::Call: {
    CallFrame Inner = {V, In};
    return isQuotient(V->Operands[0], Product, Divisor, &Inner, Budget, Known);
  }
  case Op::Sub:
    return Known.of(V->Operands[1]).isPoint() && Is(V->Operands[0]);
  case Op::Copy:
  case Op::Convert:
  case Op::Bound:
  case Op::Round:
    return Is(V->Operands[0]);
  default:
    return Known.of(V).Hi <= 1;
  }
}

/// V, and the values that guards have shown to be no less.
static SmallVector<const Quantity *, 4> upperLimitsOf(const Quantity *V) {
  SmallVector<const Quantity *, 4> Limits = {V};
  for (unsigned Steps = 0; Steps < MaxGuardSteps && V != V->Origin &&
                           V->Kind != Op::Select && !V->Operands.empty();
       ++Steps, V = V->Operands[0])
    if (V->Kind == Op::Bound && limitsAbove(V->Compared))
      Limits.push_back(V->Operands[1]);
  return Limits;
}

bool isOffsetOfPart(const Quantity *Product, Ranges &Known) {
  if (Product->Kind != Op::Mul)
    return false;
  auto Undoes = [&](const Quantity *Quotient, const Quantity *By) {
    Quotient = Quotient->Origin;
    if (Quotient->Kind != Op::Div || !Quotient->Type.isInteger() ||
        Known.of(Quotient->Operands[0]).Hi > Product->Type.max())
      return false;
    const Quantity *Divisor = Quotient->Operands[1];
    // What was read from memory may have changed since.
    bool Same = Divisor->Origin == By->Origin && By->Object == NoIndex &&
                !By->Origin->Shared;
    return Same || Known.of(By).Hi <= Known.of(Divisor).Lo;
  };
  for (const Quantity *Left : upperLimitsOf(Product->Operands[0]))
    for (const Quantity *Right : upperLimitsOf(Product->Operands[1]))
      if (Undoes(Left, Right) || Undoes(Right, Left))
        return true;
  return false;
}

bool isRoundUp(const Quantity *Product, Ranges &Known) {
  for (unsigned Side = 0; Side < (Product->Kind == Op::Mul ? 2U : 1U); ++Side) {
    unsigned Budget = MaxSearched;
    if (isQuotient(Product->Operands[Side], Product,
                   Product->Operands[1 - Side], nullptr, Budget, Known) &&
        Known.of(Product->Operands[Side]).Hi > 1)
      return true;
  }
  return false;
}

} // namespace alloclint
