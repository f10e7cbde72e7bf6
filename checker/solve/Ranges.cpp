#include "solve/Ranges.h"
#include "solve/Arithmetic.h"
#include "solve/Interpreter.h"
#include "support/Stack.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// How many values of a callee are looked at again for one call.
static constexpr unsigned CallBudget = 128;
/// How far back from a read its guards are looked for.
static constexpr unsigned MaxGuardSteps = 16;
/// Passes over a cycle before and after its growing bounds are given up.
static constexpr unsigned PlainPasses = 3, WideningPasses = 8;

/// The most that a repaired value is taken to be: more than any memory holds.
static constexpr Number MostRepaired = 0x1p62L;

Ranges::Ranges(const Program &P, Mode Cuts)
    : P(P), Cuts(Cuts), States(P.Quantities.size()) {}

Interval Ranges::cut(const Quantity *V, Interval Range) const {
  // Arithmetic in a char or a short, and a mask, are meant to be cut.
  if (Cuts == AsWritten || !V->isNarrow() || V->Type.Bits < 32 ||
      Range.empty() || Range.Hi <= V->Type.max() || V->Kind == Op::Not ||
      V->Kind == Op::Neg)
    return cutToType(*V, Range);
  // A sum overflows only just before its terms do, so `n + 1` is no repair.
  if (V->Kind == Op::Add && all_of(V->Operands, [&](const Quantity *Term) {
        return States[Term->Id].Range.Hi <= V->Type.max();
      }))
    return cutToType(*V, Range);
  return {std::clamp(Range.Lo, V->Type.min(), MostRepaired),
          std::min(Range.Hi, MostRepaired)};
}

Interval Ranges::anything(const Quantity *V) const {
  return Cuts == RepairedAnywhere && V->isNarrow() && V->Type.Bits == 32
             ? Interval{0, MostRepaired}
             : V->Type.unknown();
}

static Interval assumedRange(const Assumption &A) {
  auto Value = static_cast<Number>(A.Value);
  return {A.IsUpperLimit ? 0 : Value, Value};
}

/// Whether the operands of V have no say in its range.
static bool ignoresOperands(const Quantity *V) {
  return V->Kind == Op::Cell ? V->Open && !V->Assumed : V->Open || V->Assumed;
}

static const Quantity *resultOf(const Quantity *Call) {
  return Call->Operands[0]->Operands[0];
}

/// What the call passes for V, if V is a parameter of its callee.
static const Quantity *argumentFor(const Quantity *V, const Quantity *Call) {
  if (V->Parameter == NoIndex || V->Assumed || V->In != resultOf(Call)->In ||
      V->Parameter + 1 >= Call->Operands.size())
    return nullptr;
  return Call->Operands[V->Parameter + 1];
}

Interval Ranges::inFrame(const Quantity *V, const Frame &In, unsigned &Budget) {
  const State &Known = States[V->Id];
  if (const Quantity *Argument = argumentFor(V, In.Call))
    return In.Outer ? inFrame(Argument, *In.Outer, Budget)
                    : States[Argument->Id].Range;
  bool IsResult = V == resultOf(In.Call);
  if (!Budget || V->Open || V->Assumed || Known.Cyclic ||
      (V->Kind == Op::Cell && !IsResult))
    return Known.Range;
  --Budget;
  Frame Inner = {V, &In};
  return cut(V, evaluate(*V, [&](const Quantity *Operand) {
               return inFrame(Operand, V->Kind == Op::Call ? Inner : In,
                              Budget);
             }));
}

std::optional<Interval> Ranges::interpreted(const Quantity *Call) {
  SmallVector<int64_t, 4> Arguments;
  for (const Quantity *Argument : llvm::drop_begin(Call->Operands)) {
    Interval Range = States[Argument->Id].Range;
    if (!Range.isPoint() || !Argument->Type.isInteger() || Range.Hi > INT64_MAX)
      return std::nullopt;
    Arguments.push_back(static_cast<int64_t>(Range.Lo));
  }
  const Quantity *Result = resultOf(Call);
  std::optional<int64_t> Returned = Result->Open || !Result->In
                                        ? std::nullopt
                                        : interpret(P, *Result->In, Arguments);
  if (!Returned)
    return std::nullopt;
  return Interval::point(static_cast<Number>(*Returned));
}

Interval Ranges::update(const Quantity *V) {
  if (V->Assumed) {
    Interval Range = assumedRange(*V->Assumed);
    if (V->Kind == Op::Cell)
      for (const Quantity *Stored : V->Operands)
        if (Stored->isStore() && Stored->Name == V->Name)
          Range = Range.join(States[Stored->Id].Range);
    return cut(V, Range);
  }
  if (V->Open)
    return anything(V);
  Interval Range = cut(V, evaluate(*V, [&](const Quantity *Operand) {
                         unsigned Budget = CallBudget;
                         return V->Kind == Op::Call
                                    ? inFrame(Operand, {V, nullptr}, Budget)
                                    : States[Operand->Id].Range;
                       }));
  if (V->Kind == Op::Call && !Range.isPoint())
    Range = interpreted(V).value_or(Range);
  return Range;
}

Ranges::Growth Ranges::afterAllRounds(const Quantity *Head, Growth Entry,
                                      unsigned &Budget) {
  Growth Round = growthOf(Head->Operands[1], Head, Budget);
  Number Rounds = std::max<Number>(States[Head->Limit->Id].Range.Hi, 0);
  Number Times =
      std::min(std::pow(std::max<Number>(Round.Times, 1), Rounds), Huge);
  Number Start = std::max<Number>(Entry.Plus, 0);
  return {std::min(Entry.Times * Times, Huge),
          std::min((Start + Round.Plus * Rounds) * Times, Huge)};
}

Ranges::Growth Ranges::growthOf(const Quantity *V, const Quantity *Head,
                                unsigned &Budget) {
  if (V == Head)
    return {1, 0};
  const State &Known = States[V->Id];
  Growth Anyhow = {0, std::max<Number>(Known.Range.Hi, 0)};
  if (!Budget || Known.Solved || V->Open || V->Id < Head->Id ||
      V->Operands.empty())
    return Anyhow;
  --Budget;
  auto Of = [&](size_t Index) {
    return growthOf(V->Operands[Index], Head, Budget);
  };
  auto Least = [&](size_t Index) {
    return States[V->Operands[Index]->Id].Range.Lo;
  };
  switch (V->Kind) {
  case Op::Copy:
  case Op::Bound:
  case Op::Convert:
    return Least(0) >= 0 ? Of(0) : Anyhow;
  case Op::Sub:
    return Least(1) >= 0 ? Of(0) : Anyhow;
  case Op::Add: {
    Growth A = Of(0), B = Of(1);
    return {A.Times + B.Times, A.Plus + B.Plus};
  }
  case Op::Mul: {
    Growth A = Of(0), B = Of(1);
    if ((A.Times > 0 && B.Times > 0) || std::min(Least(0), Least(1)) < 0)
      return Anyhow;
    return {A.Times * B.Plus + B.Times * A.Plus, A.Plus * B.Plus};
  }
  case Op::Select: {
    if (V->Limit)
      return V->Limit == Head->Limit ? Anyhow
                                     : afterAllRounds(V, Of(0), Budget);
    Growth Most;
    for (size_t Index = 0; Index < V->Operands.size(); ++Index) {
      Growth Each = Of(Index);
      Most = {std::max(Most.Times, Each.Times), std::max(Most.Plus, Each.Plus)};
    }
    return Most;
  }
  default:
    return Anyhow;
  }
}

void Ranges::solveCycle(MutableArrayRef<const Quantity *> Members) {
  llvm::sort(Members, [](auto *A, auto *B) { return A->Id < B->Id; });
  for (const Quantity *V : Members)
    States[V->Id].Cyclic = true;
  bool Changed = true;
  for (unsigned Pass = 0; Changed && Pass < PlainPasses + WideningPasses;
       ++Pass) {
    Changed = false;
    for (const Quantity *V : Members) {
      Interval Old = States[V->Id].Range, New = Old.join(update(V));
      if (Pass >= PlainPasses && !Old.empty() &&
          (V->Kind == Op::Select || V->Kind == Op::Cell)) {
        if (New.Lo < Old.Lo)
          New.Lo = New.Lo >= 0 ? 0 : V->Type.min();
        if (New.Hi > Old.Hi)
          New.Hi = cut(V, {0, Huge}).Hi;
      }
      Changed |= !(New == Old);
      States[V->Id].Range = New;
    }
  }
  // A counter with no initialiser is fed by nothing but itself.
  bool Unstarted = llvm::all_of(
      Members, [&](const Quantity *V) { return States[V->Id].Range.empty(); });
  if (Changed || Unstarted)
    for (const Quantity *V : Members)
      States[V->Id].Range = V->Type.unknown();
  // Guards and counted loops inside the cycle now bring the bounds back in.
  for (unsigned Pass = 0; Pass < 2; ++Pass)
    for (const Quantity *V : Members) {
      Interval Range = update(V);
      if (unsigned Budget = CallBudget;
          V->Kind == Op::Select && V->Limit && !Range.empty()) {
        Growth Entry = {0, States[V->Operands[0]->Id].Range.Hi};
        Range.Hi = std::clamp(afterAllRounds(V, Entry, Budget).Plus, Range.Lo,
                              Range.Hi);
      }
      States[V->Id].Range = Range;
    }
  // A counter that nothing limits is not repaired: it stays within its type.
  if (Cuts == Repaired &&
      none_of(Members, [](const Quantity *V) { return V->Kind == Op::Bound; }))
    for (const Quantity *V : Members)
      if (Interval &Range = States[V->Id].Range; Range.Hi >= MostRepaired)
        Range = cutToType(*V, Range);
}

/// Tarjan's algorithm, with a stack of its own: a chain of values can be as
/// long as the program.
void Ranges::solveFrom(const Quantity *Start) {
  SmallVector<std::pair<const Quantity *, unsigned>> Path;
  SmallVector<const Quantity *> Pending;
  auto Enter = [&](const Quantity *V) {
    State &S = States[V->Id];
    S.Order = S.Low = ++Visited;
    Path.emplace_back(V, 0);
    Pending.push_back(V);
  };
  Enter(Start);
  while (!Path.empty()) {
    auto [V, Next] = Path.back();
    State &S = States[V->Id];
    if (!ignoresOperands(V) &&
        Next < V->Operands.size() + (V->Limit != nullptr)) {
      ++Path.back().second;
      const Quantity *Used =
          Next < V->Operands.size() ? V->Operands[Next] : V->Limit;
      if (!States[Used->Id].Order)
        Enter(Used);
      else if (!States[Used->Id].Solved)
        S.Low = std::min(S.Low, States[Used->Id].Order);
      continue;
    }
    Path.pop_back();
    if (S.Low < S.Order) {
      State &User = States[Path.back().first->Id];
      User.Low = std::min(User.Low, S.Low);
      continue;
    }
    size_t First = Pending.size() - 1;
    while (Pending[First] != V)
      --First;
    auto Members = MutableArrayRef(Pending).drop_front(First);
    if (Members.size() == 1 && !llvm::is_contained(V->Operands, V))
      S.Range = update(V);
    else
      solveCycle(Members);
    for (const Quantity *Member : Members)
      States[Member->Id].Solved = true;
    Pending.truncate(First);
  }
}

Interval Ranges::of(const Quantity *V) {
  if (!States[V->Id].Solved)
    solveFrom(V);
  return States[V->Id].Range;
}

Interval Ranges::uncut(const Quantity *V) {
  return evaluate(*V, [&](const Quantity *Operand) { return of(Operand); });
}

Interval Ranges::ideal(const Quantity *V) {
  if (!computesInPlace(V->Kind) || V->Assumed)
    return of(V);
  Interval Range = withStack([&] {
    return evaluate(*V, [&](const Quantity *Operand) {
      // A mask's wrapped value is the one that its author meant.
      bool Inside = Operand->Parent == V && Operand->Kind != Op::Not;
      return Inside ? ideal(Operand) : of(Operand);
    });
  });
  return Range.empty() ? Range
                       : Interval{std::clamp(Range.Lo, -Huge, Huge),
                                  std::clamp(Range.Hi, -Huge, Huge)};
}

bool Ranges::isQuotient(const Quantity *V, const Quantity *Product,
                        const Quantity *Divisor, const Frame *In,
                        unsigned &Budget) {
  if (!Budget)
    return false;
  --Budget;
  auto Is = [&](const Quantity *Operand) {
    return isQuotient(Operand, Product, Divisor, In, Budget);
  };
  auto Outside = [&](const Quantity *Inner) {
    for (const Frame *F = In; F; F = F->Outer)
      if (const Quantity *Argument = argumentFor(Inner->Origin, F->Call))
        Inner = Argument;
    return Inner;
  };
  auto Factor = [&](const Quantity *Amount, bool Shifts) {
    Interval Range = of(Amount);
    return !Range.isPoint() ? 0 : Shifts ? std::exp2(Range.Lo) : Range.Lo;
  };
  switch (V->Kind) {
  case Op::Div:
  case Op::Shr: {
    const Quantity *By = Outside(V->Operands[1]);
    bool Shifts = V->Kind == Op::Shr, ShiftsBack = Product->Kind == Op::Shl;
    Number Back = Factor(Divisor, ShiftsBack);
    // `(int)(bytes >> 20) << 20` undoes a division too, but of a wider value.
    if (V->isWide() && of(V->Operands[0]).Hi > 2 * Product->Type.max())
      return false;
    return (Shifts == ShiftsBack && By->Origin == Divisor->Origin) ||
           (Back > 0 && Back <= Factor(By, Shifts));
  }
  case Op::Add:
  case Op::Max:
    return (of(V->Operands[1]).Hi <= 1 && Is(V->Operands[0])) ||
           (of(V->Operands[0]).Hi <= 1 && Is(V->Operands[1]));
  case Op::Min:
    return Is(V->Operands[0]) || Is(V->Operands[1]);
  case Op::Cell:
    return !V->Open && llvm::all_of(V->Operands, Is);
  case Op::Select:
    return llvm::all_of(V->Operands, Is);
  case Op::Undefined:
    return true;
  case Op::Call: {
    Frame Inner = {V, In};
    return isQuotient(V->Operands[0], Product, Divisor, &Inner, Budget);
  }
  case Op::Sub:
    return of(V->Operands[1]).isPoint() && Is(V->Operands[0]);
  case Op::Copy:
  case Op::Convert:
  case Op::Bound:
  case Op::Round:
    return Is(V->Operands[0]);
  default:
    return of(V).Hi <= 1;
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

bool Ranges::isOffsetOfPart(const Quantity *Product) {
  if (Product->Kind != Op::Mul)
    return false;
  auto Undoes = [&](const Quantity *Quotient, const Quantity *By) {
    Quotient = Quotient->Origin;
    if (Quotient->Kind != Op::Div || !Quotient->Type.isInteger() ||
        of(Quotient->Operands[0]).Hi > Product->Type.max())
      return false;
    const Quantity *Divisor = Quotient->Operands[1];
    // What was read from memory may have changed since.
    bool Same =
        Divisor->Origin == By->Origin && !By->FromMemory && !By->Origin->Shared;
    return Same || of(By).Hi <= of(Divisor).Lo;
  };
  for (const Quantity *Left : upperLimitsOf(Product->Operands[0]))
    for (const Quantity *Right : upperLimitsOf(Product->Operands[1]))
      if (Undoes(Left, Right) || Undoes(Right, Left))
        return true;
  return false;
}

bool Ranges::isRoundUp(const Quantity *Product) {
  for (unsigned Side = 0; Side < (Product->Kind == Op::Mul ? 2U : 1U); ++Side) {
    unsigned Budget = CallBudget;
    if (isQuotient(Product->Operands[Side], Product,
                   Product->Operands[1 - Side], nullptr, Budget) &&
        of(Product->Operands[Side]).Hi > 1)
      return true;
  }
  return false;
}

} // namespace alloclint
