#include "solve/Inputs.h"
#include "solve/Arithmetic.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace alloclint {

/// A value is traced this far, through this many nested helpers, and in this
/// many chains of at most this many calls.
static constexpr unsigned MaxDepth = 400, MaxHelpers = 4, MaxChains = 256,
                          MaxChainLength = 4;
/// Once this many values have been traced, calls are no longer told apart. A
/// library that inlines its helpers into every file would else take minutes.
static constexpr size_t MaxTraced = 2'000'000;
/// The ends of at most this many inputs are tried in every combination.
static constexpr size_t MaxCombined = 4;
/// A library's result that is at most this, such as a logarithm, is no input.
static constexpr Number SmallValue = 1 << 16;

const Inputs::Frame *Inputs::push(const Invocation *Call, const Frame *Outer,
                                  bool IsHelper) {
  unsigned Helpers = (Outer ? Outer->Depth : 0) + IsHelper;
  return &Frames
              .try_emplace({Call, Outer, IsHelper},
                           Frame{Call, Outer, IsHelper, Helpers})
              .first->second;
}

const Inputs::Frame *Inputs::frameOf(const CallChain &Calls) {
  const Frame *In = nullptr;
  for (const Invocation *Call : reverse(Calls))
    In = push(Call, In, false);
  return In;
}

const Formula *Inputs::formulaOf(const Quantity *V, const CallChain &Calls) {
  return derive(V, frameOf(Calls)).Is;
}

bool Inputs::needsCaller(const Quantity *V, const CallChain &Calls) {
  return derive(V, frameOf(Calls)).NeedsCaller;
}

std::vector<CallChain> Inputs::chainsOf(const Quantity *V) {
  std::vector<CallChain> Work = {{}}, Chains;
  for (size_t Next = 0; Next < Work.size(); ++Next) {
    CallChain Calls = Work[Next];
    const Procedure *F = Calls.empty() ? V->In : Calls.back()->Caller;
    size_t Before = Work.size();
    if (F && Calls.size() < MaxChainLength && Memo.size() < MaxTraced &&
        needsCaller(V, Calls) &&
        (Calls.empty() || Work.size() + F->Callers.size() <= MaxChains / 4))
      for (const Invocation *Call : ArrayRef(F->Callers).take_front(MaxChains))
        if (!Call->Caller || Call->Caller->IsReachable == F->IsReachable) {
          Work.push_back(Calls);
          Work.back().push_back(Call);
        }
    if (Work.size() == Before || F->IsEntry || F->Entry->RunsUnseen ||
        F->Callers.size() > MaxChains)
      Chains.push_back(std::move(Calls));
  }
  return Chains;
}

Number Inputs::mostAtEnds(const Formula &F) const {
  if (F.Inputs.size() > MaxCombined)
    return rangeOf(F).Hi;
  Number Most = -Huge;
  for (unsigned AtTop = 0; AtTop < 1U << F.Inputs.size(); ++AtTop)
    Most = std::max(
        Most, F.at([&](unsigned Input) {
                 Interval Range = Sources[Input].range();
                 bool IsLarge =
                     AtTop >> (find(F.Inputs, Input) - F.Inputs.begin()) & 1;
                 return Interval::point(
                     IsLarge ? Range.Hi : std::max<Number>(Range.Lo, 1));
               }).Hi);
  return Most;
}

const Formula *Inputs::fresh(const Quantity *V, std::optional<Number> Default) {
  Sources.push_back(
      {nullptr, V->Home, V->Enters, Default, nullptr, V->Type.max(),
       V->IsParsed ||
           (V->Enters == InputOrigin::Parameter && V->Parameter == NoIndex)});
  return Math.input(Sources.size() - 1);
}

/// Makes an input of the variable V if what it holds has no name yet.
const Formula *Inputs::named(const Quantity *V, const Formula *Held,
                             const Frame *In) {
  bool IsNumber = Held->Is == Formula::Constant && Held->IsSingle;
  bool IsNew = !Held->Inputs.empty() && Held->IsBounded &&
               none_of(Held->Inputs, [&](unsigned Input) {
                 return Sources[Input].isNamed();
               });
  // A member such as `layer::width` is set in many ways, and often from itself.
  // It is then the input to speak of.
  IsNew |= V->Kind == Op::Cell && V->Shared && !Held->Inputs.empty() &&
           !Held->IsSingle;
  // All the elements of an array share one cell.
  IsNew |= V->Kind == Op::Copy && Held->Is == Formula::Input &&
           V->name().ends_with("]");
  bool Overruled = V->Assumed && !(Held->Is == Formula::Input &&
                                   Sources[Held->Inputs[0]].Assumed);
  if (!Overruled &&
      ((In && In->IsHelper) || !(IsNew || (IsNumber && NamesConstants))))
    return Held;

  InputSource Made = {V->Name, V->Home, InputOrigin::Constant};
  if (IsNumber)
    Made.Default = Held->Range.Lo;
  for (unsigned Input : Held->Inputs) {
    const InputSource &From = Sources[Input];
    if (Made.Origin == InputOrigin::Constant || From.isTraced())
      Made.Origin = From.Origin;
    Made.IsExternal |= From.IsExternal;
    if (Held->Is == Formula::Input)
      Made.Default = From.Default;
  }
  Made.Most = Held->Inputs.empty() || !Held->IsBounded ? V->Type.max()
                                                       : rangeOf(*Held).Hi;
  std::optional<Location> Where = V->Home->locate(V->Name->Where);
  std::string Key = V->Name->Qualified +
                    (Where ? Where->File + std::to_string(Where->Offset) : "");
  auto [Entry, IsFirst] = ByName.try_emplace(Key, Sources.size());
  InputSource &Kept =
      IsFirst ? Sources.emplace_back(Made) : Sources[Entry->second];
  if (!Kept.Default)
    Kept.Default = Made.Default;
  if (!Held->Inputs.empty() &&
      (Kept.Origin == InputOrigin::Constant || !Kept.isTraced()))
    Kept.Origin = Made.Origin;
  Kept.IsExternal |= Made.IsExternal;
  Kept.Most = std::max(Kept.Most, Made.Most);
  if (V->Assumed)
    Kept.Assumed = V->Assumed;
  return Math.input(Entry->second);
}

Inputs::Derived Inputs::derive(const Quantity *V, const Frame *In) {
  if (V->Kind == Op::Known && V->Given.isPoint() && !V->Name)
    return {Math.constant(V->Given)};
  if (V->Shared)
    In = nullptr;
  auto [Entry, IsNew] = Memo.try_emplace({V, In}, Derived{Math.itself()});
  if (!IsNew)
    return Entry->second;
  SaveAndRestore Deeper(Depth, Depth + 1);
  Derived Result = Depth > MaxDepth ? Derived{fresh(V)} : deriveAnew(V, In);
  Result.NeedsCaller &= !V->Shared;
  if (V->Name && (V->Kind != Op::Copy || V->isStore() || V->Assumed ||
                  V->name().ends_with("]")))
    Result.Is = named(V, Result.Is, In);
  // What stands for a value further out is only true on the way there.
  if (Result.Is == Math.itself() && V->Kind == Op::Copy)
    Memo.erase({V, In});
  else
    Memo[{V, In}] = Result;
  return Result;
}

Inputs::Derived Inputs::copied(const Quantity *V, const Frame *In) {
  const Quantity *From = V->Operands[0];
  if (V->Crosses == Crossing::OutOf && V->Call)
    return In && (In->Depth == MaxHelpers ||
                  (In->Depth > 0 && Memo.size() >= MaxTraced))
               ? Derived{fresh(V)}
               : derive(From, push(V->Call, In, true));
  if (V->Crosses != Crossing::Into)
    return derive(From, In);
  if (In && In->Call == V->Call)
    return derive(From, In->Outer);
  return {derive(From, nullptr).Is, true};
}

/// The operands of a cell, less the arguments of calls other than the frame's.
SmallVector<const Quantity *> Inputs::storesIn(const Quantity *Cell,
                                               const Frame *In) {
  if (!In)
    return to_vector(Cell->Operands);
  if (Arguments.try_emplace({Cell, nullptr}).second)
    for (const Quantity *Stored : Cell->Operands)
      Arguments[{Cell,
                 Stored->Crosses == Crossing::Into ? Stored->Call : nullptr}]
          .push_back(Stored);
  SmallVector<const Quantity *> Stores =
      to_vector(Arguments.lookup({Cell, In->Call}));
  if (Stores.empty())
    return to_vector(Cell->Operands);
  append_range(Stores, Arguments.lookup({Cell, nullptr}));
  return Stores;
}

Inputs::Derived Inputs::joined(const Quantity *V, const Frame *In) {
  bool IsArgument = In && V->Parameter != NoIndex && V->In == In->Call->Callee;
  bool IsEntry = V->Parameter != NoIndex && V->In->IsEntry;
  if (IsEntry && !IsArgument)
    return {fresh(V), true};

  bool NeedsCaller = false;
  SmallSetVector<const Formula *, 4> Choices;
  const Formula *Numbers = Math.never();
  std::optional<Number> Default;
  for (const Quantity *Stored :
       V->Kind == Op::Cell ? storesIn(V, In) : to_vector(V->Operands)) {
    // What only dead code stores says nothing of a run.
    if (V->Shared && Stored->In && !Stored->In->IsReachable)
      continue;
    // A loop is traced from its head. Seen from its own store, the `rows++` of
    // `while (more()) rows++` would be just 0 + 1.
    if (const Quantity *Sum = Stored->Origin;
        V->Kind == Op::Cell && Sum->Kind == Op::Add)
      if (const Quantity *Head = Sum->Operands[0]->Origin;
          Head->Kind == Op::Select && Known.isCyclic(Head))
        derive(Head, In);
    Derived Each = derive(Stored, In);
    NeedsCaller |= Each.NeedsCaller;
    if (Each.Is->Is != Formula::Constant) {
      Choices.insert(Each.Is);
      continue;
    }
    Numbers = Math.make(Formula::Either, Numbers, Each.Is);
    // Zero is how C says "not set yet".
    if (!Default && Each.Is->IsSingle && Each.Is->Range.Lo > 0)
      Default = Each.Is->Range.Lo;
  }
  Choices.remove(Math.never());
  // After `if (n < 1) warn();` one path has n with a limit, and the other all
  // of n.
  for (const Formula *Each : to_vector(Choices))
    if (Each->Is == Formula::UpTo && Each->Left->Is == Formula::Min &&
        Choices.contains(Each->Left->Left))
      Choices.remove(Each);
  bool Loops = Choices.remove(Math.itself());
  // What a caller passes is all there is, unless the callee stores more. Of an
  // array of floats, nothing is recorded as passed.
  bool IsOpen =
      V->Open &&
      !(IsArgument && !V->Operands.empty() && V->Enters != InputOrigin::Argv &&
        V->Enters != InputOrigin::File && V->Enters != InputOrigin::Stdin);
  if (IsOpen &&
      (Choices.empty() ||
       InputSource{nullptr, nullptr, V->Enters}.isTraced()) &&
      none_of(Choices,
              [](const Formula *F) { return F->Is == Formula::Input; }))
    Choices.insert(fresh(V));

  // A reader may take the number of rows from a header, or count the lines.
  if (any_of(Choices, [&](const Formula *F) {
        return F->Is == Formula::Input &&
               Sources[F->Inputs[0]].Origin == InputOrigin::File;
      }))
    Choices.remove_if(
        [](const Formula *F) { return !F->IsBounded && F->Inputs.empty(); });

  // Of several ways to read one variable, such as an option and a file, one is
  // enough. A number beside an input is its default.
  auto IsUnnamed = [&](const Formula *F) {
    return F->Is == Formula::Input && !Sources[F->Inputs[0]].Name;
  };
  if (!Choices.empty() && all_of(Choices, IsUnnamed)) {
    const auto *Traced = find_if(Choices, [&](const Formula *F) {
      return Sources[F->Inputs[0]].isTraced();
    });
    const Formula *Kept = Traced == Choices.end() ? Choices.front() : *Traced;
    Choices.clear();
    Choices.insert(Kept);
  }
  if (Choices.size() == 1 && Choices[0]->Is == Formula::Input) {
    InputSource &Input = Sources[Choices[0]->Inputs[0]];
    if (!Input.Default &&
        (!Input.Name || V->Kind == Op::Select || Input.Name == V->Name))
      Input.Default = Default;
    return {Choices[0], NeedsCaller};
  }
  const Formula *Any = Numbers;
  for (const Formula *Each : Choices)
    Any = Math.make(Formula::Either, Any, Each);
  return {Loops ? Math.make(Formula::Either, Any, Math.itself()) : Any,
          NeedsCaller};
}

const Formula *Inputs::bounded(const Quantity *V, const Formula *A,
                               const Formula *Limit) {
  Number Strict = V->Type.isInteger() && (V->Compared == Relation::Less ||
                                          V->Compared == Relation::Greater);
  if (Limit->Is == Formula::Never || Limit->Is == Formula::Itself ||
      V->Compared == Relation::NotEqual)
    return A;
  if (isBuiltin(V->Means)) {
    const Formula *Side = Math.make(Formula::Sub, Limit, Math.constant(Strict));
    if (V->Operands[1]->Open && Known.of(V).Hi <= SmallValue)
      return Math.constant(Known.of(V));
    return Strict > 0 ? Math.make(Formula::UpTo, Side) : Limit;
  }
  if (A->Is == Formula::Constant && Limit->Is == Formula::Constant)
    return Math.constant(
        satisfying(A->Range, V->Compared, Limit->Range, V->Type.isInteger()));
  // `if (rows < cols)` says little of how large rows gets.
  if (!limitsAbove(V->Compared) ||
      (A->IsSingle && A->Is != Formula::Itself && !Limit->Inputs.empty()))
    return A;
  const Formula *Most = Math.make(Formula::Sub, Limit, Math.constant(Strict));
  // The guard may keep the code from running, so no least value is certain.
  return Math.make(Formula::UpTo, Math.make(Formula::Min, A, Most));
}

const Formula *Inputs::computed(const Quantity *V, const Formula *A,
                                const Formula *B) {
  auto Whole = [&](const Formula *F) {
    return V->Type.Floating ? F : Math.make(Formula::Floor, F);
  };
  switch (V->Kind) {
  case Op::Add:
    return Math.make(Formula::Add, A, B);
  case Op::Sub:
    return Math.make(Formula::Sub, A, B);
  case Op::Mul:
    return Math.make(Formula::Mul, A, B);
  case Op::Div:
    return Whole(Math.make(Formula::Div, A, B));
  case Op::Shl:
    return Math.make(Formula::Mul, A, Math.make(Formula::PowerOfTwo, B));
  case Op::Shr:
    return Whole(Math.make(Formula::Div, A, Math.make(Formula::PowerOfTwo, B)));
  case Op::Min:
    return Math.make(Formula::Min, A, B);
  case Op::Max:
    return Math.make(Formula::Max, A, B);
  case Op::Round:
    return Math.make(Formula::Round, A);
  case Op::Sqrt:
    return Math.make(Formula::Sqrt, A);
  case Op::Abs:
    return A;
  case Op::Convert:
    return V->Operands[0]->Type.Floating ? Whole(A) : A;
  case Op::Bound:
    return bounded(V, A, B);
  default:
    break;
  }
  if (Interval Range = Known.of(V); Range.isPoint() || Range.Hi <= SmallValue)
    return Math.constant(Range);
  if (V->Kind == Op::Rem)
    return Math.make(Formula::UpTo,
                     Math.make(Formula::Min, A,
                               Math.make(Formula::Sub, B, Math.constant(1))));
  if (V->Kind == Op::And)
    return Math.make(Formula::UpTo, A->Inputs.empty() ? B : A);
  if (V->Kind == Op::Pow && A == Math.constant(2))
    return Math.make(Formula::PowerOfTwo, B);
  if (V->Kind == Op::Pow && (B == Math.constant(2) || B == Math.constant(3)))
    return Math.make(Formula::Mul, Math.make(Formula::Mul, A, A),
                     B == Math.constant(3) ? A : Math.constant(1));
  return Math.make(Formula::Endless, Math.make(Formula::Add, A, B));
}

Inputs::Derived Inputs::deriveAnew(const Quantity *V, const Frame *In) {
  switch (V->Kind) {
  case Op::Undefined:
    return {Math.never()};
  case Op::Known:
    if (isBuiltin(V->Means) || V->Given.isPoint() || V->Given.Hi <= SmallValue)
      return {Math.constant(V->Given)};
    return {fresh(V)};
  case Op::Call:
    if (Interval Range = Known.of(V);
        Range.isPoint() && V->Home->Settings.Assumptions.empty())
      return {Math.constant(Range)};
    return derive(V->Operands[0], In);
  case Op::Copy: {
    // Skipped code may have changed what looks like a constant.
    Derived Read = copied(V, In);
    return V->Open && Read.Is->Is == Formula::Constant
               ? Derived{named(V, fresh(V), In)}
               : Read;
  }
  case Op::Select:
  case Op::Cell:
    return joined(V, In);
  default:
    Derived A = derive(V->Operands[0], In);
    // The other term of a guarded sum matters only if it can be negative.
    if (V->IsShare && V->Kind == Op::Sub && Known.of(V->Operands[1]).Lo >= 0)
      return A;
    Derived B = V->Operands.size() > 1 ? derive(V->Operands[1], In) : A;
    return {computed(V, A.Is, B.Is), A.NeedsCaller || B.NeedsCaller};
  }
}

} // namespace alloclint
