#include "guard/Extents.h"
#include "extract/Types.h"
#include "extract/lower/CallShape.h"
#include "support/Stack.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Expr.h"
#include <cmath>

using namespace clang;

namespace alloclint::guard {

/// Past these, an extent is not known.
static constexpr size_t MaxValues = 4096, MaxTerms = 32;
/// How many bounds one end keeps.
static constexpr size_t MaxBounds = 8;

static Extent exactly(const Polynomial &P) { return {{P}, {P}, true}; }
static Extent exactly(Number N) { return exactly(Polynomial::constant(N)); }

template <class Operator>
static Extent::Bounds combined(const Extent::Bounds &A, const Extent::Bounds &B,
                               Operator Apply) {
  Extent::Bounds Result;
  for (const Polynomial &Left : A)
    for (const Polynomial &Right : B)
      if (Polynomial Each = Apply(Left, Right);
          Result.size() < MaxBounds && Each.size() <= MaxTerms &&
          !llvm::is_contained(Result, Each))
        Result.push_back(std::move(Each));
  return Result;
}

static Extent sum(const Extent &A, const Extent &B) {
  Extent Result = {combined(A.Least, B.Least, std::plus()),
                   combined(A.Most, B.Most, std::plus())};
  Result.IsExact = A.IsExact && B.IsExact && !Result.Most.empty();
  return Result;
}

static Extent negated(Extent E) {
  std::swap(E.Least, E.Most);
  for (Polynomial &Each : llvm::concat<Polynomial>(E.Least, E.Most))
    Each = Each * -1;
  return E;
}

static std::optional<Number> constantOf(const Extent &E) {
  return E.IsExact ? E.Most[0].asConstant() : std::nullopt;
}

/// V without the copies, guards and conversions around it.
static const Value *bare(const Value *V) {
  while (llvm::is_contained({Op::Copy, Op::Bound, Op::Convert}, V->Kind))
    V = V->Operands[0];
  return V;
}

static bool isLoopHead(const Value *V) {
  return V->Kind == Op::Select && V->Operands.size() == 2 &&
         V->Operands[1]->Id > V->Id;
}

/// What each round adds to the head of a loop or takes from it, or null.
static const Value *stepOf(const Value *Head) {
  const Value *Next = isLoopHead(Head) ? bare(Head->Operands[1]) : nullptr;
  return Next && (Next->Kind == Op::Add || Next->Kind == Op::Sub) &&
                 bare(Next->Operands[0]) == Head
             ? Next
             : nullptr;
}

/// For `atoi(argv[2])` in main(): argv and 2. Otherwise null.
static std::pair<const Decl *, uint64_t> wordParsedBy(const Value *V) {
  const std::optional<CallShape> Call =
      V->Source ? CallShape::of(V->Source) : std::nullopt;
  if (!Call || Call->role() != Role::Parse || Call->Arguments.size() != 1 ||
      !V->Type.isInteger() || !V->Function || !V->Function->isMain())
    return {};
  const auto *Word =
      dyn_cast<ArraySubscriptExpr>(Call->Arguments[0]->IgnoreParenImpCasts());
  const auto *Words =
      Word ? dyn_cast<DeclRefExpr>(Word->getBase()->IgnoreParenImpCasts())
           : nullptr;
  const auto *Index =
      Words ? dyn_cast<IntegerLiteral>(Word->getIdx()) : nullptr;
  if (!Index || !isa<ParmVarDecl>(Words->getDecl()))
    return {};
  return {Words->getDecl(), Index->getValue().getZExtValue()};
}

Extent Extents::of(const Value *V, const Calls &Through) {
  const Frame *Innermost = nullptr;
  Asked = Through.empty() ? V->Id : Through[0]->At;
  Wanted = V;
  for (auto [Index, Site] : llvm::enumerate(Through))
    Innermost = &Frames.emplace_back(
        Frame{Site, Innermost,
              Index + 1 < Through.size() ? Through[Index + 1]->At : V->Id});
  return in(V, Innermost);
}

Extent Extents::in(const Value *V, const Frame *F) {
  // A value that depends on itself finds the empty extent here.
  const auto [Entry, IsNew] = Known.try_emplace({V, F});
  if (IsNew && Known.size() < MaxValues)
    Entry->second = withStack([&] { return compute(V, F); });
  return Entry->second;
}

Extent Extents::atom(const Value *V, const Polynomial &Own) {
  if (V->Type.isInteger())
    NotNegative.insert(V->Origin);
  return exactly(Own);
}

Extent Extents::ifFixed(const Value *V, const Frame *F) {
  return !F && V->Id < Now.Id ? atom(V, Unknowns.of(V)) : Extent();
}

bool Extents::isNotNegative(const Extent &E) const {
  return llvm::any_of(E.Least, [&](const Polynomial &Each) {
    return Unknowns.isUsuallyAtMost({}, Each);
  });
}

Extent Extents::known(const Value *V, const Frame *F) {
  if (V->Given.isPoint())
    return exactly(V->Given.Lo);
  if (isBuiltin(V->Means)) {
    while (F && !F->Site->Callee->hasAttr<CUDAGlobalAttr>())
      F = F->Outer;
    const auto Launched =
        llvm::find_if(Graph.Launches, [&](const Launch &Each) {
          return F && Each.Call == F->Site->Id;
        });
    if (!F || Launched == Graph.Launches.end())
      return {};
    const bool OfGrid =
        V->Means == Meaning::BlockIdx || V->Means == Meaning::GridDim;
    Extent Side =
        in((OfGrid ? Launched->Grid : Launched->Block)[V->Axis], F->Outer);
    if (V->Means == Meaning::BlockDim || V->Means == Meaning::GridDim)
      return Side;
    return {{Polynomial()}, sum(Side, exactly(-1)).Most};
  }
  if (F)
    return {};
  // Asking a tensor for its shape gives the same at any time.
  if (V->Enters == InputOrigin::Parameter && V->Means != Meaning::Plain)
    return atom(V, Unknowns.of(V));
  if (const auto [Words, Index] = wordParsedBy(V); Words)
    return atom(V, Unknowns.ofText(V, Words, Index));
  return ifFixed(V, F);
}

/// The members from the root of At down to At, or none if it is no such path.
static SmallVector<const FieldDecl *, 2> membersOf(const Place *At,
                                                   const Place *Root) {
  SmallVector<const FieldDecl *, 2> Path;
  for (; At != Root && At->Base; At = At->Base) {
    if (!At->Field)
      return {};
    Path.insert(Path.begin(), At->Field);
  }
  return !Root || At == Root ? Path : decltype(Path)();
}

/// For `params.rows` on the GPU: what the host had there at the launch.
Extent Extents::member(const Place *At, const Frame *F) {
  SmallVector<const FieldDecl *, 2> Path;
  for (; F && At; F = F->Outer) {
    const auto *Given = dyn_cast_or_null<ParmVarDecl>(At->Root);
    const SmallVector<const FieldDecl *, 2> Own = membersOf(At, nullptr);
    if (!Given || (At->Base && Own.empty()) ||
        !declaresSameEntity(cast<Decl>(Given->getDeclContext()),
                            F->Site->Callee) ||
        Given->getFunctionScopeIndex() >= F->Site->Objects.size())
      return {};
    Path.insert(Path.begin(), Own.begin(), Own.end());
    At = F->Site->Objects[Given->getFunctionScopeIndex()];
    for (const Value *Each : F->Site->Members)
      if (At && Each->Accessed && membersOf(Each->Accessed, At) == Path)
        return in(Each, F->Outer);
  }
  return {};
}

/// V is a copy of a cell.
Extent Extents::read(const Value *V, const Frame *F) {
  const Cell &From = *asCell(V->Operands[0]);
  if (From.Index >= 0 && !From.IsMemory && !V->ReadFrom) {
    if (!F || !declaresSameEntity(From.Declaration, F->Site->Callee))
      return F ? Extent() : atom(V, Unknowns.of(&From));
    for (const Value *Passed : F->Site->Numbers)
      if (llvm::is_contained(From.Operands, Passed))
        return in(Passed, F->Outer);
    return {};
  }
  if (const auto *Global = dyn_cast_or_null<VarDecl>(From.Declaration);
      Global && Global->getType().isConstQualified() && !From.IsMemory &&
      From.Operands.size() == 1)
    if (Extent Given = in(From.Operands[0], nullptr); constantOf(Given))
      return Given;
  if (!V->ReadFrom)
    return ifFixed(V, F);
  if (!F)
    return V->Version <= Now.Clock ? atom(V, Unknowns.of(V)) : ifFixed(V, F);
  const bool ChangesOnGpu =
      llvm::any_of(From.Operands, [](const Value *Stored) {
        return Stored->Function &&
               (Stored->Function->hasAttr<CUDAGlobalAttr>() ||
                Stored->Function->hasAttr<CUDADeviceAttr>());
      });
  return ChangesOnGpu ? Extent() : member(V->ReadFrom, F);
}

Extent Extents::result(const Value *Call, const Frame *F) {
  if (Call->Given.isPoint())
    return exactly(Call->Given.Lo);
  const Value *Received = Call->Operands[0], *Returned = Received->Operands[0];
  const CallSite &Site = Graph.Calls[Received->Via.Call - 1];
  Extent Result;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Site.Callee);
      Returned->Operands.size() == 1 && !(Method && Method->isVirtual()))
    Result =
        in(Returned->Operands[0],
           &Frames.emplace_back(Frame{&Site, F, Returned->Operands[0]->Id}));
  return Result.IsExact || F || Call->Id >= Now.Id ? Result : ifFixed(Call, F);
}

/// Both are bounds of one value. B's come first, unless A's is tighter.
Extent Extents::lesser(Extent A, const Extent &B) const {
  auto Add = [](Extent::Bounds &Old, const Extent::Bounds &New,
                bool IsTighter) {
    Extent::Bounds Both = IsTighter ? Old : New;
    Both.append(IsTighter ? New : Old);
    Old = std::move(Both);
    Old.truncate(std::min(Old.size(), MaxBounds));
  };
  Add(A.Most, B.Most,
      !A.Most.empty() && !B.Most.empty() &&
          Unknowns.isUsuallyAtMost(A.Most[0], B.Most[0]));
  Add(A.Least, B.Least,
      !A.Least.empty() && !B.Least.empty() &&
          Unknowns.isUsuallyAtMost(B.Least[0], A.Least[0]));
  A.IsExact = false;
  return A;
}

Extent Extents::bounded(const Value *V, const Frame *F) {
  Extent Own = in(V->Operands[0], F);
  const Value *Limit = V->Operands[1];
  if (Own.IsExact || Limit->Type.Floating ||
      (Limit->IsShare && Limit->Kind == Op::Div))
    return Own;
  const Extent Other = in(Limit, F);
  const Number Gap =
      V->Compared == Relation::Less || V->Compared == Relation::Greater;
  Extent Kept;
  if (limitsAbove(V->Compared))
    Kept.Most = sum(Other, exactly(-Gap)).Most;
  // An unsigned comparison takes a negative number for a large one.
  if (limitsBelow(V->Compared) &&
      (isNotNegative(Own) || (V->Type.Signed && Limit->Type.Signed)))
    Kept.Least = sum(Other, exactly(Gap)).Least;

  // `for (i = 0; i < n; i += 32)` stops at a multiple of 32.
  const Value *Head = bare(V), *Step = stepOf(Head);
  if (Step && Step->Kind == Op::Add && Other.IsExact && !Kept.Most.empty()) {
    const Extent First = in(Head->Operands[0], F),
                 By = in(Step->Operands[1], F);
    if (First.IsExact && By.IsExact && constantOf(By) != 1)
      Kept.Most.insert(Kept.Most.begin(),
                       First.Most[0] +
                           By.Most[0] *
                               Unknowns.divided(V, Kept.Most[0] - First.Most[0],
                                                By.Most[0]));
  }
  Own = lesser(Own, Kept);
  // Under `i < n` and `i > n` nothing runs, so no size must be refused for it.
  for (const Polynomial &Least : Own.Least)
    for (const Polynomial &Most : Own.Most)
      if ((Least - Most).asConstant().value_or(0) > 0)
        return {{Polynomial()}, {Polynomial()}};
  return Own;
}

Extent Extents::loopHead(const Value *Head, const Frame *F) {
  const Value *Step = stepOf(Head);
  const Extent By = Step ? in(Step->Operands[1], F) : Extent();
  if (!Step || !isNotNegative(By))
    return {};
  const Extent First = in(Head->Operands[0], F);
  Extent Travelled = {{Polynomial()}, {}};
  // Inside the loop, the last round is still to come.
  if (Head->Limit)
    Travelled.Most = combined(
        sum(in(Head->Limit, F),
            exactly((F ? F->Asked : Asked) <= Head->Operands[1]->Id ? -1 : 0))
            .Most,
        By.Most, std::multiplies());
  return sum(First, Step->Kind == Op::Add ? Travelled : negated(Travelled));
}

/// V is any one of its operands.
Extent Extents::choice(const Value *V, const Frame *F) {
  Extent Any = in(V->Operands[0], F);
  for (const Value *Operand : llvm::drop_begin(V->Operands)) {
    const Extent Next = in(Operand, F);
    // A bound holds for both if one of the other's lies within it.
    auto Common = [&](const Extent::Bounds &A, const Extent::Bounds &B,
                      Number Sign) {
      Extent::Bounds Both;
      for (const Polynomial &Left : A)
        for (const Polynomial &Right : B)
          if (const std::optional<Number> Lead = (Left - Right).asConstant())
            Both.push_back(*Lead * Sign >= 0 ? Left : Right);
          else if (Left.asConstant() == 0 || Right.asConstant() == 0)
            if (const Polynomial Other = Left + Right;
                Unknowns.implies({}, 0, Other * -1, 0))
              Both.push_back(Sign > 0 ? Other : Polynomial());
      Both.truncate(std::min(Both.size(), MaxBounds));
      return Both;
    };
    Any = {Common(Any.Least, Next.Least, -1), Common(Any.Most, Next.Most, 1),
           Any.IsExact && Next.IsExact && Any.Most == Next.Most};
  }
  return Any;
}

Extent Extents::product(const Value *V, Extent A, Extent B) {
  const std::multiplies Times;
  if (A.IsExact && B.IsExact)
    return A.Most[0].size() * B.Most[0].size() > MaxTerms
               ? Extent()
               : exactly(A.Most[0] * B.Most[0]);
  for (const unsigned Side : {0, 1})
    if (const Extent &Factor = Side ? B : A; constantOf(Factor).value_or(0) < 0)
      return negated(product(V, Side ? A : B, negated(Factor)));
    else if (Factor.IsExact && !constantOf(Factor) && V->Kind == Op::Mul)
      NotNegative.insert(V->Operands[Side]);
  auto IsPositive = [&](const Extent &E) {
    return E.IsExact || isNotNegative(E);
  };
  if (!IsPositive(B))
    std::swap(A, B);
  if (!IsPositive(B))
    return {};
  // A factor that may be negative is least where the other is greatest.
  if (!IsPositive(A))
    llvm::erase_if(A.Least, [&](const Polynomial &Each) {
      return !B.IsExact && !Unknowns.isUsuallyAtMost(Each, {});
    });
  else
    for (Extent *Each : {&A, &B})
      if (!Each->IsExact)
        llvm::erase_if(Each->Least, [&](const Polynomial &Bound) {
          return !Unknowns.isUsuallyAtMost({}, Bound);
        });
  return {combined(A.Least, IsPositive(A) ? B.Least : B.Most, Times),
          combined(A.Most, B.Most, Times)};
}

/// `n * 2654435761u` and `n + 0xffffffffu` wrap in runs that work.
static bool mayWrapOnPurpose(Op Kind, const Extent &A, const Extent &B) {
  const Number Constant =
      std::max(constantOf(A).value_or(0), constantOf(B).value_or(0));
  return Kind == Op::Mul
             ? Constant > UINT16_MAX
             : (Kind == Op::Add || Kind == Op::Sub) && Constant > INT32_MAX;
}

Extent Extents::operation(const Value *V, const Frame *F) {
  SmallVector<Extent, 2> Parts;
  for (const Value *Operand : V->Operands)
    Parts.push_back(in(Operand, F));
  const Extent &A = Parts.front();
  Extent B = Parts.back();
  const bool IsReal = V->Type.Floating || V->Operands[0]->Type.Floating;
  Op Kind = IsReal ? Op::Known : V->Kind;
  if (const std::optional<Number> Count = constantOf(B);
      Count && *Count >= 0 && *Count < 64 &&
      (Kind == Op::Shl || Kind == Op::Shr)) {
    B = exactly(std::exp2(*Count));
    Kind = Kind == Op::Shl ? Op::Mul : Op::Div;
  }
  // Such a step is not exact, so only its result can stand for it.
  if (V != Wanted && Graph.isNarrow(V) && !V->Type.Signed &&
      mayWrapOnPurpose(Kind, A, B))
    return {};
  const bool AreExact = llvm::all_of(Parts, std::mem_fn(&Extent::IsExact));
  if (AreExact && Graph.isNarrow(V) && V->Source &&
      llvm::is_contained({Op::Add, Op::Sub, Op::Mul, Op::Shl, Op::Convert},
                         Kind))
    Steps.insert(V);
  switch (Kind) {
  case Op::Convert: {
    // `(size_t)(y - 1u)` keeps what the difference has wrapped to.
    const NumberType From = V->Operands[0]->Type;
    return !From.Signed && From.Bits < V->Type.Bits && !isNotNegative(A)
               ? Extent()
               : A;
  }
  case Op::Add:
    return sum(A, B);
  case Op::Sub:
    return sum(A, negated(B));
  case Op::Neg:
    return negated(A);
  case Op::Mul:
    return product(V, A, B);
  // Bits are no size: `size | -1` is huge, and yet is -1 in an `int`.
  case Op::Or:
  case Op::Xor:
    return {};
  default:
    break;
  }
  if (AreExact) {
    if (Kind == Op::Div)
      return atom(V, Unknowns.divided(V, A.Most[0], B.Most[0]));
    std::vector<Polynomial> Operands;
    for (const Extent &Each : Parts)
      Operands.push_back(Each.Most[0]);
    return atom(V, Unknowns.computed(V, V->Kind, Operands));
  }
  const Extent::Bounds Zero = {Polynomial()};
  if (Kind == Op::Min)
    return {choice(V, F).Least, lesser({{}, A.Most}, {{}, B.Most}).Most};
  if (Kind == Op::Max)
    return {lesser({A.Least, {}}, {B.Least, {}}).Least, choice(V, F).Most};
  if (Kind == Op::And && constantOf(B).value_or(-1) >= 0 &&
      constantOf(B) < SmallMaskLimit)
    return {Zero, B.Most};
  if (!isNotNegative(A) || !B.IsExact)
    return {};
  if (Kind == Op::Rem)
    return lesser({Zero, A.Most}, {{}, {B.Most[0] + -1}});
  if (Kind == Op::Div)
    return {Zero,
            combined(A.Most, B.Most,
                     [&](const Polynomial &Above, const Polynomial &Below) {
                       return Unknowns.divided(V, Above, Below);
                     })};
  return Kind == Op::And ? Extent{Zero, A.Most} : Extent();
}

Extent Extents::compute(const Value *V, const Frame *F) {
  // A template's type may be anything.
  if (V->Source && !V->Type.Bits)
    return {};
  Extent Result;
  switch (V->Kind) {
  case Op::Known:
    return known(V, F);
  case Op::Copy:
    return asCell(V->Operands[0]) ? read(V, F) : in(V->Operands[0], F);
  case Op::Bound:
    return bounded(V, F);
  case Op::Call:
    return result(V, F);
  case Op::Select:
    if (V->Origin == V && !F && V->Id < Now.Id)
      return ifFixed(V, F);
    return isLoopHead(V) ? loopHead(V, F) : choice(V, F);
  case Op::Undefined:
  case Op::Cell:
    return {};
  case Op::FoldProduct:
  case Op::FoldSum:
    break;
  default:
    Result = operation(V, F);
  }
  return Result.IsExact || F || V->Id >= Now.Id ? Result : ifFixed(V, F);
}

} // namespace alloclint::guard
