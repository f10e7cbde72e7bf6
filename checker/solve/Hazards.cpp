#include "solve/Hazards.h"
#include "solve/Judge.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace alloclint {

SmallVector<const Quantity *, 2> Hazard::outermost() const {
  llvm::SmallPtrSet<const Quantity *, 8> Covered;
  SmallVector<const Quantity *, 8> Work;
  for (const Quantity *Step : llvm::reverse(Steps)) {
    if (!Step->isProduct() || Covered.contains(Step))
      continue;
    for (Work.push_back(Step); !Work.empty();) {
      const Quantity *V = Work.pop_back_val();
      for (const Quantity *Operand : V->Operands)
        if (Operand->Parent == V && Covered.insert(Operand).second)
          Work.push_back(Operand);
    }
  }
  SmallVector<const Quantity *, 2> Result;
  for (const Quantity *Step : Steps) {
    // A sum of products that overflow is no second hazard.
    bool Follows = Step->Kind == Op::Add && !Result.empty();
    if (!Follows && (!Covered.contains(Step) || Step->Kind == Op::Convert))
      Result.push_back(Step);
  }
  return Result;
}

std::vector<Hazard> findHazards(const Program &P, Ranges &Known) {
  Judge Likely(P, Known);
  std::vector<Hazard> Result;
  MapVector<const Quantity *, HazardKind> Steps;
  for (const Quantity &V : P.Quantities)
    if (std::optional<HazardKind> Kind =
            V.Described && V.Described->MayBeFinding ? Likely.hazardOf(&V)
                                                     : std::nullopt) {
      if (V.isOperation())
        Steps[&V] = *Kind;
      else
        Result.push_back({{&V},
                          &V,
                          *Kind,
                          &V,
                          Likely.limitOf(&V) ? Likely.limitOf(&V) : &V});
    }

  // A hazard reaches up through narrow operations, and across wide ones to a
  // conversion that narrows the result again.
  DenseMap<const Quantity *, const Quantity *> Tops;
  MapVector<const Quantity *, Hazard> Hazards;
  for (const Quantity *Step : reverse(make_first_range(Steps))) {
    const Quantity *Top = Step;
    bool Unbroken = true;
    for (const Quantity *V = Step->Parent; V && V->isOperation();
         V = V->Parent) {
      Unbroken &= V->isNarrow() || V->HasOpenType;
      if (Tops.contains(V) && (Unbroken || V->Kind == Op::Convert)) {
        Top = Tops.lookup(V);
        break;
      }
      if (Unbroken)
        Top = V;
    }
    Hazards[Tops[Step] = Top].Steps.push_back(Step);
  }

  for (auto &[Top, S] : reverse(Hazards)) {
    S.Top = Top;
    std::reverse(S.Steps.begin(), S.Steps.end());
    // A narrowing loses bits no later than the products inside it.
    auto Outermost = S.outermost();
    const auto *Narrowing = find_if(
        Outermost, [](const Quantity *V) { return V->Kind == Op::Convert; });
    S.Measured = S.Primary =
        Narrowing != Outermost.end() ? *Narrowing : Outermost.front();
    S.Kind = Steps.lookup(S.Primary);
    Result.push_back(std::move(S));
  }
  return Result;
}

} // namespace alloclint
