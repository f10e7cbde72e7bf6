#include "analysis/Slice.h"
#include "extract/Types.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include <cmath>

using namespace clang;

namespace alloclint {

/// Rounding down by more than this leaves a real margin.
static constexpr Number MaxRoundingStep = 4096;

/// Spreads marks from Roots to each user that Follows accepts.
static llvm::BitVector
spread(ArrayRef<const Value *> Roots, const ValueGraph &P,
       llvm::function_ref<bool(const Value *)> IsUser,
       llvm::function_ref<bool(const Value *, unsigned)> Follows) {
  llvm::DenseMap<const Value *, SmallVector<std::pair<Value *, unsigned>, 1>>
      Users;
  for (Value *V : P.Values)
    if (IsUser(V))
      for (auto [Index, Input] : llvm::enumerate(V->inputs()))
        Users[Input].emplace_back(V, Index);
  llvm::BitVector Marked(P.Values.size());
  SmallVector<const Value *> Work(Roots);
  for (const Value *Root : Roots)
    Marked.set(Root->Id);
  while (!Work.empty())
    for (auto [User, Index] : Users[Work.pop_back_val()])
      if (!Marked[User->Id] && Follows(User, Index)) {
        Marked.set(User->Id);
        Work.push_back(User);
      }
  return Marked;
}

void addCapacitySizes(ValueGraph &P, Ranges &R) {
  SmallVector<const Value *> Roots;
  for (const Value *V : P.Values)
    if (V->Means == Meaning::Capacity || V->Means == Meaning::FreeMemory)
      Roots.push_back(V);
  if (Roots.empty())
    return;
  // Dividing it by an item's size makes it a count like any other.
  llvm::BitVector IsCapacity = spread(
      Roots, P, [](const Value *) { return true; },
      [&](const Value *User, unsigned Input) {
        std::optional<Scale> By = scaleOf(User, Input, R);
        return By && By->Known != Scale::Unknown && By->Factor > 1e-3 &&
               !(User->Kind == Op::Sub && Input == 1);
      });
  for (const Comparison &C : P.Comparisons)
    for (auto [Side, Other] :
         {std::pair(C.Left, C.Right), std::pair(C.Right, C.Left)})
      if (IsCapacity[Other->Id] ||
          (IsCapacity[Side->Id] && !R.of(Other).isPoint()))
        P.Sizes.push_back(
            {Side, Purpose::Capacity, Measure::Bytes, 1, "", C.Where});
}

std::optional<Scale> scaleOf(const Value *V, unsigned Input, Ranges &R) {
  auto Other = [&] { return R.of(V->Operands[1 - Input]); };
  auto Times = [](Interval By) {
    if (By.isPoint() && By.Lo > 0)
      return Scale{static_cast<double>(By.Lo)};
    return By.empty() || By.Hi <= 0 ? Scale{1, Scale::Unknown}
                                    : Scale{1, Scale::AtLeast};
  };
  switch (V->Kind) {
  case Op::Mul:
    // A floating-point factor may be a fraction.
    return V->Operands[1 - Input]->Origin->Type.Floating && !Other().isPoint()
               ? Scale{1, Scale::Unknown}
               : Times(Other());
  case Op::Shl:
    return Times({std::exp2(Other().Lo), std::exp2(Other().Hi)});
  case Op::Div:
  case Op::Shr: {
    if (Input == 1 || !Other().isPoint() || Other().Lo <= 0)
      return Scale{1, Scale::Unknown};
    Number By = V->Kind == Op::Div ? Other().Lo : std::exp2(Other().Lo);
    return Scale{static_cast<double>(1 / By),
                 By > MaxRoundingStep ? Scale::Offset : Scale::Exact};
  }
  case Op::And:
    if (Interval Mask = Other(); Mask.Lo >= 0 && Mask.Hi < SmallMaskLimit)
      return std::nullopt;
    return Scale{1, Scale::Offset};
  case Op::Rem:
    if (Interval By = Other();
        Input == 0 && !V->Type.Signed && By.isPoint() && By.Lo > 0 &&
        By.Lo <= INT32_MAX && llvm::isPowerOf2_64(static_cast<uint64_t>(By.Lo)))
      return std::nullopt;
    return Scale{1, Scale::Unknown};
  case Op::Add:
  case Op::Sub:
  case Op::Or:
  case Op::FoldSum:
    return Scale{1, Scale::Offset};
  case Op::Min:
  case Op::Max:
    return Scale{1, Scale::Chosen};
  case Op::FoldProduct:
    return Scale{1, Scale::AtLeast};
  case Op::Neg:
  case Op::Not:
  case Op::Sqrt:
  case Op::Pow:
    return Scale{1, Scale::Unknown};
  default:
    return Scale();
  }
}

Linkage linkageOf(const Value *V, const ValueGraph &P) {
  const Cell *C = asCell(V), *Whole = C;
  while (Whole && Whole->Owner)
    Whole = Whole->Owner;
  const NamedDecl *D = Whole ? Whole->Declaration : nullptr;
  if (!D)
    return {};
  if (isa<FieldDecl>(D)) {
    bool InHeader =
        !P.Context.getSourceManager().isInMainFile(D->getLocation());
    return {InHeader, InHeader};
  }
  const auto *F = dyn_cast<FunctionDecl>(D);
  const auto *Variable = dyn_cast<VarDecl>(D);
  if (!(F || (Variable && Variable->hasGlobalStorage())) ||
      !D->isExternallyVisible() ||
      (F && Whole->Index < 0 && Whole->Index != Cell::Result))
    return {};
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  if (Variable || C->Shared || (Method && Method->isVirtual()))
    return {true, true};
  // Every unit that calls an inline function or a template has its own copy.
  const FunctionDecl *Definition = F->getDefinition();
  if (Definition &&
      (Definition->isInlined() || Definition->getTemplateSpecializationKind() ==
                                      TSK_ImplicitInstantiation))
    return {};
  F = F->getMostRecentDecl();
  bool IsResult = Whole->Index == Cell::Result;
  if (!IsResult && (Whole->Index >= static_cast<int>(F->getNumParams()) ||
                    allowsWrites(F->getParamDecl(Whole->Index)->getType())))
    return {true, true};
  bool Sends = IsResult == (Definition != nullptr);
  return {!Sends, Sends};
}

void markSources(ArrayRef<const Value *> Roots, Ranges &R,
                 llvm::BitVector &Marked) {
  SmallVector<const Value *> Work(Roots);
  while (!Work.empty()) {
    const Value *V = Work.pop_back_val();
    if (Marked[V->Id])
      continue;
    Marked.set(V->Id);
    bool Masks = V->Kind == Op::And || V->Kind == Op::Rem;
    for (auto [Index, Input] : llvm::enumerate(V->inputs()))
      if (!Masks || scaleOf(V, Index, R))
        Work.push_back(Input);
  }
}

llvm::BitVector markTargets(ArrayRef<const Value *> Roots, const ValueGraph &P,
                            const llvm::BitVector &Within) {
  return spread(
      Roots, P, [&](const Value *V) { return Within[V->Id]; },
      [](const Value *, unsigned) { return true; });
}

} // namespace alloclint
