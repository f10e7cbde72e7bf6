#include "analysis/Ranges.h"
#include "analysis/Arithmetic.h"
#include "analysis/Interpreter.h"
#include "extract/Types.h"
#include "support/Stack.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include <cmath>

using namespace clang;

namespace alloclint {

/// How many values of a callee are looked at again for one call.
static constexpr unsigned CallBudget = 128;
/// How far back from a read its guards are looked for.
static constexpr unsigned MaxGuardSteps = 16;
/// Passes over a cycle before and after its growing bounds are given up.
static constexpr unsigned PlainPasses = 3, WideningPasses = 8;

Ranges::Ranges(const ValueGraph &P, SyntaxIndex &Syntax, Callers World)
    : P(P), Syntax(Syntax), World(World) {}

/// Whether all the code that may store to F is in this unit.
bool Ranges::isClosedClass(const FieldDecl *F) {
  const auto *Class = dyn_cast<CXXRecordDecl>(F->getParent());
  if (!Class || F->isFromASTFile() ||
      (F->getAccess() != AS_private && Class->isExternallyVisible() &&
       !Class->isLocalClass()))
    return false;
  auto [Entry, IsNew] = ClosedClasses.try_emplace(Class);
  if (IsNew)
    Entry->second =
        !Class->hasFriends() && llvm::all_of(Class->decls(), [](const Decl *D) {
          const auto *Method = dyn_cast<CXXMethodDecl>(D);
          return !isa<FunctionTemplateDecl>(D) &&
                 (!Method || !Method->isUserProvided() || Method->isConst() ||
                  Method->hasBody());
        });
  return Entry->second;
}

/// The parameter, as its function's body names it, that a cell stands for.
static const NamedDecl *parameterOf(const Cell &C) {
  const auto *F = cast<FunctionDecl>(C.Declaration);
  F->hasBody(F);
  unsigned Index = C.Index >= 0 ? C.Index : Cell::outputOf(C.Index);
  return Index < F->getNumParams() ? F->getParamDecl(Index) : C.Declaration;
}

bool Ranges::isReachedUnseen(const Cell &C) {
  // Whoever else has the callback, its own parameters are open.
  if (C.IsArgument)
    return C.Owner->Index >= 0 &&
           Syntax.isNamedInLostCode(parameterOf(*C.Owner));
  if (C.Open || (C.Owner && isReachedUnseen(*C.Owner)))
    return true;
  const NamedDecl *D = C.Declaration;
  if (const auto *V = dyn_cast_or_null<VarDecl>(D)) {
    if (V->isLocalVarDeclOrParm() ||
        P.Context.getBaseElementType(V->getType()).isConstQualified())
      return false;
    return V->isFromASTFile() || !V->hasDefinition() ||
           (V->isExternallyVisible() && World == Any) ||
           Syntax.isNamedInLostCode(V);
  }
  if (const auto *F = dyn_cast_or_null<FieldDecl>(D))
    return F->getParent()->isUnion() ||
           P.OpenRecords.contains(F->getParent()) ||
           (World == Any && !isClosedClass(F)) || Syntax.isNamedInLostCode(F);
  const auto *F = dyn_cast_or_null<FunctionDecl>(D);
  if (!F)
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  if (!F->hasBody() || (Method && Method->isVirtual()))
    return true;
  if (C.Index < Cell::Result)
    return Syntax.isNamedInLostCode(parameterOf(C));
  if (C.Index == Cell::Result || (Method && Method->getParent()->isLambda()))
    return false;
  bool OnlyHere =
      !F->isExternallyVisible() ||
      (F->getTemplateSpecializationKind() == TSK_ImplicitInstantiation &&
       P.Context.getSourceManager().isInMainFile(F->getLocation()));
  return F->isFromASTFile() || (World == Any && !OnlyHere) ||
         Syntax.isNamedInLostCode(F);
}

bool Ranges::isOpen(const Cell &C) {
  return C.Operands.empty() || isReachedUnseen(C);
}

static const Cell *resultOf(const Value *Call) {
  return asCell(Call->Operands[0]->Operands[0]);
}

/// What the call passes for V, if V is a parameter of its callee.
static const Value *argumentFor(const Value *V, const Value *Call) {
  const Cell *C = asCell(V);
  if (!C || C->Index < 0 || C->Declaration != resultOf(Call)->Declaration ||
      C->Index + 1U >= Call->Operands.size())
    return nullptr;
  return Call->Operands[C->Index + 1];
}

Interval Ranges::inFrame(const Value *V, const Frame &In, unsigned &Budget) {
  const State &Known = States[V->Id];
  if (const Value *Argument = argumentFor(V, In.Call))
    return In.Outer ? inFrame(Argument, *In.Outer, Budget)
                    : States[Argument->Id].Range;
  bool IsResult = V == resultOf(In.Call);
  if (!Budget || Known.Open || Known.Cyclic || (asCell(V) && !IsResult))
    return Known.Range;
  --Budget;
  Frame Inner = {V, &In};
  return cutToType(*V, evaluate(*V, [&](const Value *Operand) {
    return inFrame(Operand, V->Kind == Op::Call ? Inner : In, Budget);
  }));
}

std::optional<Interval> Ranges::interpreted(const Value *Call) {
  SmallVector<int64_t, 4> Arguments;
  for (const Value *Argument : llvm::drop_begin(Call->Operands)) {
    Interval Range = States[Argument->Id].Range;
    if (!Range.isPoint() || !Argument->Type.isInteger() || Range.Hi > INT64_MAX)
      return std::nullopt;
    Arguments.push_back(static_cast<int64_t>(Range.Lo));
  }
  const Cell *Result = resultOf(Call);
  std::optional<int64_t> Returned =
      States[Result->Id].Open
          ? std::nullopt
          : interpret(cast<FunctionDecl>(Result->Declaration), Arguments);
  if (!Returned)
    return std::nullopt;
  return Interval::point(static_cast<Number>(*Returned));
}

Interval Ranges::update(const Value *V) {
  if (States[V->Id].Open)
    return V->Type.unknown();
  Interval Range = cutToType(*V, evaluate(*V, [&](const Value *Operand) {
    unsigned Budget = CallBudget;
    return V->Kind == Op::Call ? inFrame(Operand, {V, nullptr}, Budget)
                               : States[Operand->Id].Range;
  }));
  if (V->Kind == Op::Call && !Range.isPoint())
    Range = interpreted(V).value_or(Range);
  const auto *Read = dyn_cast_or_null<VarDecl>(V->Variable);
  if (Read && Range.Hi < V->Type.max() &&
      !P.Context.getBaseElementType(Read->getType()).isConstQualified() &&
      Syntax.mayFollowLostCode(Read, V->Source)) {
    States[V->Id].Open = true;
    return V->Type.unknown();
  }
  return Range;
}

Ranges::Growth Ranges::afterAllRounds(const Value *Head, Growth Entry,
                                      unsigned &Budget) {
  Growth Round = growthOf(Head->Operands[1], Head, Budget);
  Number Rounds = std::max<Number>(States[Head->Limit->Id].Range.Hi, 0);
  Number Times =
      std::min(std::pow(std::max<Number>(Round.Times, 1), Rounds), Huge);
  Number Start = std::max<Number>(Entry.Plus, 0);
  return {std::min(Entry.Times * Times, Huge),
          std::min((Start + Round.Plus * Rounds) * Times, Huge)};
}

Ranges::Growth Ranges::growthOf(const Value *V, const Value *Head,
                                unsigned &Budget) {
  if (V == Head)
    return {1, 0};
  const State &Known = States[V->Id];
  Growth Anyhow = {0, std::max<Number>(Known.Range.Hi, 0)};
  if (!Budget || Known.Solved || Known.Open || V->Id < Head->Id ||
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

void Ranges::solveCycle(MutableArrayRef<const Value *> Members) {
  llvm::sort(Members, [](auto *A, auto *B) { return A->Id < B->Id; });
  for (const Value *V : Members)
    States[V->Id].Cyclic = true;
  bool Changed = true;
  for (unsigned Pass = 0; Changed && Pass < PlainPasses + WideningPasses;
       ++Pass) {
    Changed = false;
    for (const Value *V : Members) {
      Interval Old = States[V->Id].Range, New = Old.join(update(V));
      if (Pass >= PlainPasses && !Old.empty() &&
          (V->Kind == Op::Select || V->Kind == Op::Cell)) {
        if (New.Lo < Old.Lo)
          New.Lo = New.Lo >= 0 ? 0 : V->Type.min();
        if (New.Hi > Old.Hi)
          New.Hi = V->Type.max();
      }
      Changed |= !(New == Old);
      States[V->Id].Range = New;
    }
  }
  // A counter with no initialiser is fed by nothing but itself.
  bool Unstarted = llvm::all_of(
      Members, [&](const Value *V) { return States[V->Id].Range.empty(); });
  if (Changed || Unstarted)
    for (const Value *V : Members)
      States[V->Id].Range = V->Type.unknown();
  // Guards and counted loops inside the cycle now bring the bounds back in.
  for (unsigned Pass = 0; Pass < 2; ++Pass)
    for (const Value *V : Members) {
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
void Ranges::solveFrom(const Value *Start) {
  SmallVector<std::pair<const Value *, unsigned>> Path;
  SmallVector<const Value *> Pending;
  auto Enter = [&](const Value *V) {
    State &S = States[V->Id];
    S.Order = S.Low = ++Visited;
    S.Open = asCell(V) && isOpen(*asCell(V));
    Path.emplace_back(V, 0);
    Pending.push_back(V);
  };
  Enter(Start);
  while (!Path.empty()) {
    auto [V, Next] = Path.back();
    State &S = States[V->Id];
    if (!S.Open && Next < V->Operands.size() + (V->Limit != nullptr)) {
      ++Path.back().second;
      const Value *Used =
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
    for (const Value *Member : Members)
      States[Member->Id].Solved = true;
    Pending.truncate(First);
  }
}

Interval Ranges::of(const Value *V) {
  States.resize(P.Values.size());
  if (!States[V->Id].Solved)
    solveFrom(V);
  return States[V->Id].Range;
}

Interval Ranges::uncut(const Value *V) {
  return evaluate(*V, [&](const Value *Operand) { return of(Operand); });
}

Interval Ranges::ideal(const Value *V) {
  if (V->Kind >= Op::Bound)
    return of(V);
  Interval Range = withStack([&] {
    return evaluate(*V, [&](const Value *Operand) {
      // A mask's wrapped value is the one that its author meant.
      bool Inside = Operand->Parent == V && Operand->Kind != Op::Not;
      return Inside ? ideal(Operand) : of(Operand);
    });
  });
  return Range.empty() ? Range
                       : Interval{std::clamp(Range.Lo, -Huge, Huge),
                                  std::clamp(Range.Hi, -Huge, Huge)};
}

bool Ranges::isQuotient(const Value *V, const Value *Product,
                        const Value *Divisor, const Frame *In,
                        unsigned &Budget) {
  if (!Budget)
    return false;
  --Budget;
  auto Is = [&](const Value *Operand) {
    return isQuotient(Operand, Product, Divisor, In, Budget);
  };
  auto Outside = [&](const Value *Inner) {
    for (const Frame *F = In; F; F = F->Outer)
      if (const Value *Argument = argumentFor(Inner->Origin, F->Call))
        Inner = Argument;
    return Inner;
  };
  auto Factor = [&](const Value *Amount, bool Shifts) {
    Interval Range = of(Amount);
    return !Range.isPoint() ? 0 : Shifts ? std::exp2(Range.Lo) : Range.Lo;
  };
  switch (V->Kind) {
  case Op::Div:
  case Op::Shr: {
    const Value *By = Outside(V->Operands[1]);
    bool Shifts = V->Kind == Op::Shr, ShiftsBack = Product->Kind == Op::Shl;
    Number Back = Factor(Divisor, ShiftsBack);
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
    return !isOpen(*asCell(V)) && llvm::all_of(V->Operands, Is);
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
static SmallVector<const Value *, 4> upperLimitsOf(const Value *V) {
  SmallVector<const Value *, 4> Limits = {V};
  for (unsigned Steps = 0;
       Steps < MaxGuardSteps && V != V->Origin && V->Kind != Op::Select;
       ++Steps, V = V->Operands[0])
    if (V->Kind == Op::Bound && V->Compared <= Relation::Equal)
      Limits.push_back(V->Operands[1]);
  return Limits;
}

bool Ranges::isOffsetOfPart(const Value *Product) {
  if (Product->Kind != Op::Mul)
    return false;
  auto Undoes = [&](const Value *Quotient, const Value *By) {
    Quotient = Quotient->Origin;
    if (Quotient->Kind != Op::Div || !Quotient->Type.isInteger() ||
        of(Quotient->Operands[0]).Hi > Product->Type.max())
      return false;
    const Value *Divisor = Quotient->Operands[1];
    // What was read from memory may have changed since.
    bool Same =
        Divisor->Origin == By->Origin && !By->ReadFrom && !By->Origin->Shared;
    return Same || of(By).Hi <= of(Divisor).Lo;
  };
  for (const Value *Left : upperLimitsOf(Product->Operands[0]))
    for (const Value *Right : upperLimitsOf(Product->Operands[1]))
      if (Undoes(Left, Right) || Undoes(Right, Left))
        return true;
  return false;
}

bool Ranges::isRoundUp(const Value *Product) {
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
