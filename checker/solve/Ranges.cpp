#include "solve/Ranges.h"
#include "solve/Interpreter.h"
#include "support/Stack.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// How many values of a callee are looked at again for one call.
static constexpr unsigned CallBudget = 128;

/// Passes over a cycle before and after its growing bounds are given up.
static constexpr unsigned PlainPasses = 3, WideningPasses = 8;

static const Quantity *resultOf(const Quantity *Call) {
  return Call->Operands[0]->Operands[0];
}

const Quantity *argumentFor(const Quantity *V, const Quantity *Call) {
  if (V->Parameter == NoIndex || V->Assumed || V->In != resultOf(Call)->In ||
      V->Parameter + 1 >= Call->Operands.size())
    return nullptr;
  return Call->Operands[V->Parameter + 1];
}

Interval Ranges::inFrame(const Quantity *V, const CallFrame &In,
                         unsigned &Budget) {
  const State &Known = States[V->Id];
  if (const Quantity *Argument = argumentFor(V, In.Call))
    return In.Outer ? inFrame(Argument, *In.Outer, Budget) : soFar(Argument);
  bool IsResult = V == resultOf(In.Call);
  if (!Budget || Known.IsGiven || Known.Cyclic || V->Operands.empty() ||
      (V->Kind == Op::Cell && !IsResult) ||
      (V->In && V->In != resultOf(In.Call)->In && V != In.Call->Operands[0]))
    return Known.Range;
  --Budget;
  CallFrame Inner = {V, &In};
  // The scenario may ask for an operand twice.
  SmallDenseMap<const Quantity *, Interval, 4> Operands;
  auto Of = [&](const Quantity *Operand) {
    auto [Entry, IsNew] = Operands.try_emplace(Operand);
    if (IsNew)
      Entry->second =
          inFrame(Operand, V->Kind == Op::Call ? Inner : In, Budget);
    return Entry->second;
  };
  return Taken->settle(V, Taken->compute(V, Of), Of);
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
  auto Of = [&](const Quantity *Operand) { return soFar(Operand); };
  if (std::optional<Interval> Range =
          States[V->Id].IsGiven ? Taken->given(V) : std::nullopt) {
    for (const Quantity *Operand : V->Operands)
      if (Taken->alsoHolds(V, Operand))
        Range = Range->join(soFar(Operand));
    return Taken->settle(V, *Range, Of);
  }
  auto InCall = [&](const Quantity *Operand) {
    unsigned Budget = CallBudget;
    return inFrame(Operand, {V, nullptr}, Budget);
  };
  Interval Range = Taken->settle(V,
                                 V->Kind == Op::Call ? Taken->compute(V, InCall)
                                                     : Taken->compute(V, Of),
                                 Of);
  if (V->Kind == Op::Call && !Range.isPoint())
    Range = interpreted(V).value_or(Range);
  return Range;
}

Ranges::Growth Ranges::afterAllRounds(const Quantity *Head, Growth Entry,
                                      unsigned &Budget) {
  Growth Round = growthOf(Head->Operands[1], Head, Budget);
  Number Rounds = std::max<Number>(States[Head->Limit->Id].Range.Hi, 0);
  Number Times =
      Round.Times <= 1 ? 1 : std::min(std::pow(Round.Times, Rounds), Huge);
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
  if (!Budget || Known.Solved || Known.IsGiven || V->Id < Head->Id ||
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
  const bool IsGuarded =
      any_of(Members, [](const Quantity *V) { return V->Kind == Op::Bound; });
  bool Changed = true;
  for (unsigned Pass = 0; Changed && Pass < PlainPasses + WideningPasses;
       ++Pass) {
    Changed = false;
    for (const Quantity *V : Members) {
      Interval Old = States[V->Id].Range, New = Old.join(update(V));
      if (Pass >= PlainPasses && !Old.empty() &&
          (V->Kind == Op::Select || V->Kind == Op::Cell)) {
        // A counter often ends at 0 or -1.
        const Interval Widest = Taken->widest(V, IsGuarded);
        if (New.Lo < Old.Lo)
          New.Lo = New.Lo >= 0    ? 0
                   : New.Lo >= -1 ? -1
                                  : std::min(New.Lo, Widest.Lo);
        if (New.Hi > Old.Hi)
          New.Hi = std::max(New.Hi, Widest.Hi);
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
      States[V->Id].Range = Taken->widest(V, /*IsGuarded=*/false);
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
}

/// Tarjan's algorithm, with a stack of its own: a chain of values can be as
/// long as the program.
void Ranges::solveFrom(const Quantity *Start) {
  SmallVector<std::pair<const Quantity *, unsigned>> Path;
  SmallVector<const Quantity *> Pending;
  auto Enter = [&](const Quantity *V) {
    State &S = States[V->Id];
    S.Order = S.Low = ++Visited;
    S.IsGiven = Taken->given(V).has_value();
    Path.emplace_back(V, 0);
    Pending.push_back(V);
  };
  Enter(Start);
  while (!Path.empty()) {
    auto [V, Next] = Path.back();
    State &S = States[V->Id];
    if (Next < V->Operands.size() + (V->Limit != nullptr)) {
      ++Path.back().second;
      const Quantity *Used =
          Next < V->Operands.size() ? V->Operands[Next] : V->Limit;
      if (S.IsGiven && !Taken->alsoHolds(V, Used))
        continue;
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
  return Taken->compute(V,
                        [&](const Quantity *Operand) { return of(Operand); });
}

Interval Ranges::ideal(const Quantity *V) {
  if (!computesInPlace(V->Kind) || V->Assumed)
    return of(V);
  return withStack([&] {
    return Taken->compute(V, [&](const Quantity *Operand) {
      // A mask's wrapped value is the one that its author meant.
      bool Inside = Operand->Parent == V && Operand->Kind != Op::Not;
      return Inside ? ideal(Operand) : of(Operand);
    });
  });
}

} // namespace alloclint
