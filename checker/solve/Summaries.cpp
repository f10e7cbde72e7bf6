#include "solve/Summaries.h"
#include "solve/Arithmetic.h"
#include "support/Stack.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// A summary is put into this many calls, and keeps the largest few results.
static constexpr size_t MaxCalls = 256, MaxInstances = 24;
/// Further out than that, this many more calls keep their arguments together.
static constexpr size_t MaxOuterCalls = 64;
/// A container's length with a larger formula is a symbol of its own.
static constexpr unsigned MaxLength = 24;
/// A library's result that is at most this, such as a logarithm, is no symbol.
static constexpr Number SmallValue = 1 << 16, FewItems = 1024;

/// A launch passes its grid and block like six more parameters.
static bool isParameter(const Quantity *V) {
  return V->Kind == Op::Cell && V->In &&
         (V->Parameter != NoIndex || V->Enters == InputOrigin::Hardware);
}

Interval Summaries::rangeOf(const Formula &F) const {
  Interval Range = F.at([&](unsigned Each) { return Symbols[Each].range(); });
  // Under `rows*cols<=n`, F is largest with one long side, or with all alike.
  for (const AssumedProduct &Product : P.Products) {
    auto With = [&](const InputVariable *Long) {
      const Number Alike = std::floor(
          std::pow(Product.Range.Hi, Number{1} / Product.Factors.size()));
      return F
          .at([&](unsigned Each) {
            const InputVariable *Own = Symbols[Each].At->Holds;
            return !is_contained(Product.Factors, Own)
                       ? Symbols[Each].range()
                       : Interval{1, std::min(Symbols[Each].range().Hi,
                                              !Long         ? Alike
                                              : Own == Long ? Product.Range.Hi
                                                            : 1)};
          })
          .Hi;
    };
    Number Most = With(nullptr);
    for (const InputVariable *Long : Product.Factors)
      Most = std::max(Most, With(Long));
    Range.Hi = std::min(Range.Hi, std::max(Most, Range.Lo));
  }
  return Range;
}

unsigned Summaries::symbolFor(const Quantity *V, FormulaSymbol::Sort Is) {
  const bool IsNamed = Is > FormulaSymbol::Parameter;
  auto [Entry, IsNew] = SymbolIndices.try_emplace(
      {IsNamed ? static_cast<const void *>(V->Variable) : V,
       IsNamed ? FormulaSymbol::Variable : Is},
      Symbols.size());
  if (IsNew)
    Symbols.push_back(
        {Is,
         V,
         V->Enters,
         V->comesFromUser() &&
             (V->Enters != InputOrigin::Parameter || V->Parameter == NoIndex),
         {},
         nullptr,
         IsNamed ? 0 : V->Type.max(),
         V->isTensorShape() ? V : nullptr});
  return Entry->second;
}

/// The symbol of V's variable, which takes after what V stores in it.
const Formula *Summaries::variable(const Quantity *V, FormulaSymbol::Sort Is,
                                   const Formula *Value) {
  const unsigned Index = symbolFor(V, Is);
  FormulaSymbol &Own = Symbols[Index];
  if (V->Holds && !Own.At->Holds)
    Own.At = V;
  Own.Is = std::max(Own.Is, Is);
  Own.Assumed = Own.Assumed ? Own.Assumed : V->Assumed;
  Own.IsTraced |= Own.Assumed != nullptr;
  Own.Most =
      std::max(Own.Most, Is == FormulaSymbol::Constant ? V->Type.max()
                                                       : Repaired.of(V).Hi);
  if (Value->Is == Formula::Input && !Own.Shape)
    Own.Shape = Symbols[Value->Inputs[0]].Shape;
  if (Is == FormulaSymbol::Constant)
    Own.Origin = InputOrigin::Constant;
  // An input comes from where it is read, and not from where its default does.
  const bool IsRead =
      Is == FormulaSymbol::Input && any_of(Value->Inputs, [&](unsigned Each) {
        return Symbols[Each].Is == FormulaSymbol::Unnamed &&
               Symbols[Each].IsTraced;
      });
  for (unsigned Each : Value->Inputs) {
    if (IsRead && Symbols[Each].isNamed())
      continue;
    if (Own.Origin == InputOrigin::Unknown ||
        (Own.Origin == InputOrigin::Parameter && Symbols[Each].IsTraced))
      Own.Origin = Symbols[Each].Origin;
    Own.IsTraced |= Symbols[Each].IsTraced;
  }
  // A number beside what the user supplies is its default. Zero is how C says
  // "not set yet".
  for (SmallVector<const Formula *> Work = {Value};
       !Work.empty() && !Own.Default;)
    if (const Formula *Each = Work.pop_back_val(); Each->Is == Formula::Either)
      Work.append({Each->Left, Each->Right});
    else if (Each->Is == Formula::Constant && Each->Range.Hi > 0)
      Own.Default = Each->Range.Hi;
  return Math.input(Index);
}

const Quantity *Summaries::parameterIn(const Formula &F) const {
  const auto *Found = find_if(F.Inputs, [&](unsigned Each) {
    return Symbols[Each].Is == FormulaSymbol::Parameter;
  });
  return Found == F.Inputs.end() ? nullptr : Symbols[*Found].At;
}

const Formula *Summaries::argumentOf(const Quantity *Parameter,
                                     const Invocation *Call) {
  if (Arguments.try_emplace({Parameter, nullptr}).second)
    for (const Quantity *Passed : Parameter->Operands)
      if (Passed->Crosses == Crossing::Into && Passed->Call)
        Arguments[{Parameter, Passed->Call}] = Passed;
  const Quantity *Passed = Arguments.lookup({Parameter, Call});
  // Of an array of floats, nothing is recorded as passed.
  return Passed                        ? summaryOf(Passed)
         : Parameter->Operands.empty() ? unnamed(Parameter)
                                       : Math.never();
}

const Formula *Summaries::applied(const Formula *F, const Invocation *Call) {
  return Math.substituted(F, [&](unsigned Each) {
    const FormulaSymbol &Own = Symbols[Each];
    return Own.Is == FormulaSymbol::Parameter && Own.At->In == Call->Callee
               ? argumentOf(Own.At, Call)
               : nullptr;
  });
}

/// After `a.resize(n)` and `b.resize(3 * n)`, `a.size()` is n. Null if the
/// object of the call is not sized in sight, or in many ways.
const Formula *Summaries::lengthAt(const Quantity *Cell,
                                   const Invocation *Call) {
  auto [Entry, IsNew] = Lengths.try_emplace(Cell);
  std::map<uint64_t, Length> &ByObject = Entry->second;
  if (IsNew)
    for (const Quantity *Stored : Cell->Operands)
      if (Stored->In && Stored->runs() && Stored->Origin->Kind != Op::Known)
        for (const Invocation *Sizes : Stored->In->Callers)
          for (uint64_t Object : Pointers.objectsOf(Sizes))
            ByObject[Object].Stores.emplace_back(Stored, Sizes);
  Formulas Choices;
  for (uint64_t Object : Pointers.objectsOf(Call)) {
    Length &Own = ByObject[Object];
    if (!Own.Is) {
      // `a.resize(a.size())` finds this.
      Own.Is = Math.never();
      Formulas Given;
      for (auto [Stored, Sizes] : Own.Stores)
        Given.insert(closed(applied(summaryOf(Stored), Sizes)));
      Own.Is = anyOf(std::move(Given));
    }
    Choices.insert(Own.Is);
  }
  const Formula *Any = anyOf(std::move(Choices));
  return Any->Inputs.empty() || !Any->IsBounded || Any->Size > MaxLength
             ? nullptr
             : Any;
}

/// What one call gets back. The callee's own unknowns are new numbers each
/// time.
const Formula *Summaries::returned(const Quantity *Result) {
  const Procedure *Callee = Result->Call->Callee;
  const Formula *Summary = summaryOf(Result->Operands[0]);
  return Math.substituted(Summary, [&](unsigned Each) -> const Formula * {
    const FormulaSymbol &Own = Symbols[Each];
    if (Own.Is == FormulaSymbol::Parameter)
      return Own.At->In == Callee ? argumentOf(Own.At, Result->Call) : nullptr;
    if (Own.isNamed() &&
        (Own.At->In != Callee || Own.At->Variable->Shared || Own.Assumed))
      return nullptr;
    if (const Formula *Sized = Own.At->IsContainerLength
                                   ? lengthAt(Own.At, Result->Call)
                                   : nullptr)
      return Sized;
    FormulaSymbol &New = Symbols.emplace_back(Own);
    New.Is = FormulaSymbol::Unnamed;
    return Math.input(Symbols.size() - 1);
  });
}

const Formula *Summaries::through(const Quantity *V, const CallChain &Calls) {
  const Formula *F = summaryOf(V);
  for (const Invocation *Call : Calls)
    F = applied(F, Call);
  return F;
}

ArrayRef<Instance> Summaries::instancesOf(const Formula *F) {
  const Quantity *Parameter = parameterIn(*F);
  size_t Budget =
      MaxOuterCalls +
      (Parameter ? std::min(Parameter->In->Callers.size(), MaxCalls) : 0);
  return instancesOf(F, Budget);
}

ArrayRef<Instance> Summaries::instancesOf(const Formula *F, size_t &Budget) {
  // A recursive call finds the entry empty, and adds nothing.
  auto [Entry, IsNew] = Instances.try_emplace(F);
  std::vector<Instance> &Kept = Entry->second;
  if (!IsNew)
    return Kept;
  const Quantity *Parameter = parameterIn(*F);
  if (!Parameter)
    return Kept = {{F, {}}};
  const Procedure *In = Parameter->In;
  const ArrayRef<const Invocation *> Callers =
      ArrayRef(In->Callers).take_front(MaxCalls);
  // Past the budget, each parameter is whatever any call makes it.
  if (Callers.size() > Budget && F->Is != Formula::Input) {
    const Formula *Joined = Math.substituted(F, [&](unsigned Each) {
      return Symbols[Each].Is == FormulaSymbol::Parameter
                 ? closed(Math.input(Each))
                 : nullptr;
    });
    return Kept = {{Joined, {}}};
  }
  Budget -= std::min(Budget, Callers.size());

  std::vector<Instance> Found;
  DenseSet<const Formula *> Seen = {Math.never()};
  auto Add = [&](const Formula *Outer, const Invocation *Call) {
    for (const Instance &Each :
         withStack([&] { return instancesOf(Outer, Budget); }))
      if (Seen.insert(Each.Is).second) {
        CallChain &Calls = Found.emplace_back(Each).Calls;
        if (Call)
          Calls.insert(Calls.begin(), Call);
      }
  };
  for (const Invocation *Call : Callers)
    if (!Call->Caller || Call->Caller->IsReachable == In->IsReachable)
      Add(applied(F, Call), Call);
  // With a caller in sight, that is how a library means the function to be
  // used.
  if (Found.empty() || In->Entry->RunsUnseen)
    Add(Math.substituted(F,
                         [&](unsigned Each) {
                           const Quantity *At = Symbols[Each].At;
                           return Symbols[Each].Is !=
                                              FormulaSymbol::Parameter ||
                                          At->In != In
                                      ? nullptr
                                  : At->Variable && At->Name->IsNumber
                                      ? variable(At,
                                                 At->Holds
                                                     ? FormulaSymbol::Input
                                                     : FormulaSymbol::Variable,
                                                 Math.never())
                                      : unnamed(At);
                         }),
        nullptr);
  if (Found.size() > MaxInstances) {
    std::multimap<Number, Instance, std::greater<>> BySize;
    for (Instance &Each : Found)
      BySize.emplace(Each.Is->IsBounded ? Each.Is->withAll(1024) : 0,
                     std::move(Each));
    Found.assign(make_second_range(BySize).begin(),
                 std::next(make_second_range(BySize).begin(), MaxInstances));
  }
  if (Found.empty())
    Found.push_back({Math.never(), {}});
  return Kept = std::move(Found);
}

const Formula *Summaries::closed(const Formula *F) {
  if (const Formula *Done = parameterIn(*F) ? Closed.lookup(F) : F)
    return Done;
  Formulas Choices;
  for (const Instance &Each : instancesOf(F))
    Choices.insert(Each.Is);
  // There are none while they are being worked out.
  return Choices.empty() ? Math.never() : Closed[F] = anyOf(std::move(Choices));
}

const Formula *Summaries::anyOf(Formulas Choices) {
  Choices.remove(Math.never());
  // After `if (n < 1) warn();` one path has n with a limit, and the other all
  // of n.
  for (const Formula *Each : to_vector(Choices))
    if (Each->Is == Formula::UpTo && Each->Left->Is == Formula::Min &&
        Choices.contains(Each->Left->Left))
      Choices.remove(Each);
  const Formula *Numbers = Math.never(), *Any = Numbers;
  for (const Formula *Each : Choices) {
    const Formula *&Joined = Each->Is == Formula::Constant ? Numbers : Any;
    Joined = Math.make(Formula::Either, Joined, Each);
  }
  // A number beside one variable is its default, and a zero means "not set
  // yet".
  const bool IsPlain =
      Any != Math.never() &&
      (Numbers == Math.constant(0) ||
       (Any->Is == Formula::Input && Symbols[Any->Inputs[0]].isNamed()));
  return IsPlain ? Any : Math.make(Formula::Either, Numbers, Any);
}

/// The guard that limits a read from above, or null.
static const Quantity *guardOf(const Quantity *Read) {
  for (; Read->Kind == Op::Copy || Read->Kind == Op::Bound ||
         Read->Kind == Op::Convert;
       Read = Read->Operands[0])
    if (Read->Kind == Op::Bound && limitsAbove(Read->Compared) &&
        !Read->IsShare)
      return Read;
  return nullptr;
}

/// A variable at the head of a loop is any value that it is given, or less.
/// If a round adds to it, only a guard says where it ends.
const Formula *Summaries::ofLoop(const Quantity *Head) {
  Formulas Choices;
  bool Grows = false, Shrinks = false;
  SmallSetVector<const Quantity *, 16> Seen;
  Seen.insert(Head);
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    const Quantity *V = Seen[Next];
    if (V->Id < Head->Id || !Known.isCyclic(V) || V->Holds ||
        V->Kind == Op::Cell) {
      Choices.insert(summaryOf(V));
    } else if (is_contained({Op::Sub, Op::Div, Op::Shr, Op::Rem, Op::Min},
                            V->Kind)) {
      Shrinks = true;
      Seen.insert(V->Operands[0]);
    } else if (is_contained(
                   {Op::Copy, Op::Bound, Op::Convert, Op::Select, Op::Max},
                   V->Kind)) {
      Seen.insert(V->inputs().begin(), V->inputs().end());
    } else if (const Quantity *Guard =
                   V->Kind == Op::Add ? guardOf(V->Operands[0]) : nullptr) {
      const Formula *Last =
          bounded(Guard, Math.make(Formula::Endless, Math.constant(0)),
                  summaryOf(Guard->Operands[1]));
      Choices.insert(Math.make(Formula::Add, Last, summaryOf(V->Operands[1])));
    } else {
      Grows = true;
    }
  }
  const Formula *Given = anyOf(std::move(Choices));
  return Grows     ? Math.make(Formula::Endless, Given)
         : Shrinks ? Math.make(Formula::UpTo, Given)
                   : Given;
}

const Formula *Summaries::ofCell(const Quantity *Cell) {
  const bool IsParameter =
      isParameter(Cell) && !Cell->Assumed &&
      (Cell->Enters == InputOrigin::Parameter || !Cell->comesFromUser());
  // A store that reads the cell again, as `count += 1` does, finds this.
  const Formula *Itself = Local[Cell->Id] =
      IsParameter ? Math.input(symbolFor(Cell, FormulaSymbol::Parameter))
      : Cell->Variable && (Cell->Name->IsNumber || Cell->Holds) &&
              !Cell->IsContainerLength
          ? Math.input(symbolFor(Cell, FormulaSymbol::Variable))
          : unnamed(Cell);
  // Its stores are those of all objects, and each call asks for one of them.
  if (Cell->IsContainerLength)
    return Itself;
  Formulas Choices;
  for (const Quantity *Stored : Cell->Operands)
    // What only dead code stores says nothing of a run.
    if (Cell->Shared ? Stored->runs()
                     : !(IsParameter && Stored->Crosses == Crossing::Into &&
                         Stored->Call))
      Choices.insert(Cell->Shared ? closed(summaryOf(Stored))
                                  : summaryOf(Stored));
  Choices.remove(Itself);
  if (IsParameter)
    Choices.insert(Itself);
  const Formula *Stored = anyOf(std::move(Choices));
  const unsigned Own = Itself->Inputs[0];
  if (IsParameter)
    return Stored;
  const bool IsItself =
      Symbols[Own].Is >= FormulaSymbol::Input ||
      is_contained(Stored->Inputs, Own) ||
      (Cell->Open && (Stored->Inputs.empty() || Cell->comesFromUser())) ||
      Cell->Assumed ||
      (Cell->Shared && !Stored->Inputs.empty() && !Stored->IsSingle &&
       Symbols[Own].isNamed());
  if (!IsItself)
    return Stored;
  if (Symbols[Own].isNamed())
    return variable(Cell,
                    Cell->Holds && Cell->Holds->IsSupplied
                        ? FormulaSymbol::Input
                        : FormulaSymbol::Variable,
                    Stored);
  Symbols[Own].IsTraced |= isTraced(*Stored);
  return Itself;
}

/// What the named V stands for, given the value that it gets.
const Formula *Summaries::held(const Quantity *V, const Formula *Value) {
  if (NamesConstants && V->SetsConstant && Value->IsSingle &&
      Value->Range.Lo > 1)
    return variable(V, FormulaSymbol::Constant, Value);
  auto Is = [&](auto Test) {
    return any_of(Value->Inputs,
                  [&](unsigned Each) { return Test(Symbols[Each]); });
  };
  if (V->Assumed)
    return variable(V,
                    V->Holds->IsSupplied ? FormulaSymbol::Input
                    : V->SetsConstant    ? FormulaSymbol::Constant
                                         : FormulaSymbol::Variable,
                    Value);
  if (Is([](const FormulaSymbol &Each) { return Each.Assumed; }))
    return Value;
  if (V->Holds && V->Holds->IsSupplied) {
    if (Value->Is != Formula::Input ||
        Symbols[Value->Inputs[0]].Is != FormulaSymbol::Input ||
        !Symbols[Value->Inputs[0]].Shape)
      return variable(V, FormulaSymbol::Input, Value);
    // `int rows = x.size(0)` gives that side a better name.
    if (FormulaSymbol &Side = Symbols[Value->Inputs[0]];
        Side.At->Kind == Op::Known && Side.At->In == V->In)
      Side.At = V;
    return Value;
  }
  const bool IsNew = V->isStore() && V->Variable->IsUnknown &&
                     V->Name->IsNumber && !Value->Inputs.empty() &&
                     Value->IsBounded && !Is([](const FormulaSymbol &Each) {
                       return Each.Is != FormulaSymbol::Unnamed;
                     });
  return IsNew ? variable(V, FormulaSymbol::Variable, Value) : Value;
}

const Formula *Summaries::bounded(const Quantity *V, const Formula *A,
                                  const Formula *Limit) {
  const Number Strict = V->Type.isInteger() && V->Compared == Relation::Less;
  if (Limit->Is == Formula::Never || V->Compared == Relation::NotEqual)
    return A;
  if (A->Is == Formula::Constant && Limit->Is == Formula::Constant)
    return Math.constant(
        satisfying(A->Range, V->Compared, Limit->Range, V->Type.isInteger()));
  const Formula *Most = Math.make(Formula::Sub, Limit, Math.constant(Strict));
  if (isBuiltin(V->Means))
    return V->Operands[1]->Open && Known.of(V).Hi <= SmallValue
               ? Math.constant(Known.of(V))
           : Strict > 0 ? Math.make(Formula::UpTo, Most)
                        : Limit;
  // `if (rows < cols)` says little of how large rows gets. A share of a product
  // does.
  if (!limitsAbove(V->Compared) ||
      (A->IsSingle && !Limit->Inputs.empty() &&
       !(V->IsShare && V->Operands[1]->Kind == Op::Div)))
    return A;
  // The guard may keep the code from running, so no least value is certain.
  return Math.make(Formula::UpTo, Math.make(Formula::Min, A, Most));
}

const Formula *Summaries::computed(const Quantity *V, const Formula *A,
                                   const Formula *B) {
  static constexpr std::pair<Op, Formula::Shape> Alike[] = {
      {Op::Add, Formula::Add},
      {Op::Sub, Formula::Sub},
      {Op::Mul, Formula::Mul},
      {Op::Min, Formula::Min},
      {Op::Max, Formula::Max}};
  for (auto [Kind, Shape] : Alike)
    if (V->Kind == Kind)
      return Math.make(Shape, A, B);
  auto Whole = [&](const Formula *F) {
    return V->Type.Floating ? F : Math.make(Formula::Floor, F);
  };
  switch (V->Kind) {
  case Op::Div:
    return Whole(Math.make(Formula::Div, A, B));
  case Op::Shl:
    return Math.make(Formula::Mul, A, Math.make(Formula::PowerOfTwo, B));
  case Op::Shr:
    return Whole(Math.make(Formula::Div, A, Math.make(Formula::PowerOfTwo, B)));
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
  if (const Interval Range = Known.of(V);
      Range.isPoint() || Range.Hi <= SmallValue)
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

const Formula *Summaries::summarize(const Quantity *V) {
  switch (V->Kind) {
  case Op::Undefined:
    return Math.never();
  case Op::Known:
    return isBuiltin(V->Means) || V->Given.isPoint() ||
                   V->Given.Hi <= SmallValue
               ? Math.constant(V->Given)
               : unnamed(V);
  case Op::Call:
    return Known.of(V).isPoint() && !P.isAssumed() && !NamesConstants
               ? Math.constant(Known.of(V))
               : summaryOf(V->Operands[0]);
  case Op::Copy: {
    const Formula *Read = V->Crosses == Crossing::OutOf && V->Call
                              ? returned(V)
                              : summaryOf(V->Operands[0]);
    // Skipped code may have changed what looks like a constant.
    if (V->Open && Read->Is == Formula::Constant)
      return V->Variable ? variable(V, FormulaSymbol::Variable, Read)
                         : unnamed(V);
    // A lambda's capture comes from outside any one of its calls.
    return V->Shared ? closed(Read) : Read;
  }
  case Op::Cell:
    return ofCell(V);
  case Op::Select: {
    if (any_of(V->Operands,
               [&](const Quantity *Each) {
                 return Each->Id >= V->Id && Each->Kind != Op::Cell;
               }) &&
        Known.isCyclic(V))
      return ofLoop(V);
    Formulas Choices;
    for (const Quantity *Each : V->Operands)
      Choices.insert(summaryOf(Each));
    return anyOf(std::move(Choices));
  }
  default:
    const Formula *A = summaryOf(V->Operands[0]);
    // The other term of a guarded sum matters only if it can be negative.
    if (V->IsShare && V->Kind == Op::Sub && Known.of(V->Operands[1]).Lo >= 0)
      return A;
    return computed(V, A,
                    V->Operands.size() > 1 ? summaryOf(V->Operands[1]) : A);
  }
}

const Formula *Summaries::summaryOf(const Quantity *V) {
  if (const Formula *Done = Local[V->Id])
    return Done;
  // Every cycle has a cell or the head of a loop. A second visit ends there.
  if (V->Kind == Op::Select)
    Local[V->Id] = Math.make(Formula::Endless, Math.constant(0));
  const Formula *Summary = withStack([&] { return summarize(V); });
  // How `min(9, ...)` comes about matters less than that it is small.
  if ((!Summary->IsBounded || Summary->Size > MaxLength) &&
      !Known.of(V).empty() && Known.of(V).Hi <= FewItems)
    Summary = Math.constant(Known.of(V));
  return Local[V->Id] =
             V->Variable && V->Kind != Op::Cell ? held(V, Summary) : Summary;
}

} // namespace alloclint
