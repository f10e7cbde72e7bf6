#include "solve/Dataflow.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>
#include <numeric>

using namespace llvm;

namespace alloclint {

/// Rounding down by more than this leaves a real margin.
static constexpr Number MaxRoundingStep = 4096;

std::optional<Scale> scaleOf(const Quantity *V, unsigned Operand, Ranges &R) {
  if (Operand >= V->inputs().size())
    return isUpperLimit(V, Operand) ? std::optional(Scale()) : std::nullopt;
  // The b of `a + b < n` only lowers the limit on a.
  if (V->IsShare && V->Kind == Op::Sub)
    return Operand == 0 ? std::optional(Scale()) : std::nullopt;
  auto Other = [&] { return R.of(V->Operands[1 - Operand]); };
  auto Times = [&](Interval By) {
    if (By.isPoint() && By.Lo > 0)
      return Scale{static_cast<double>(By.Lo)};
    return By.empty() || By.Hi <= 0 ? Scale{1, Scale::Unknown}
                                    : Scale{1, Scale::AtLeast, V->isWide()};
  };
  switch (V->Kind) {
  case Op::Mul:
    // A floating-point factor may be a fraction.
    return V->Operands[1 - Operand]->Origin->Type.Floating && !Other().isPoint()
               ? Scale{1, Scale::Unknown}
               : Times(Other());
  case Op::Shl:
    return Times({std::exp2(Other().Lo), std::exp2(Other().Hi)});
  case Op::Div:
  case Op::Shr: {
    if (Operand == 1 || !Other().isPoint() || Other().Lo <= 0)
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
        Operand == 0 && !V->Type.Signed && By.isPoint() && By.Lo > 0 &&
        By.Lo <= INT32_MAX && llvm::isPowerOf2_64(static_cast<uint64_t>(By.Lo)))
      return std::nullopt;
    return Scale{1, Scale::Unknown};
  case Op::Add:
  case Op::Sub:
  case Op::Or:
  case Op::Xor:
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

bool Dataflow::feeds(const Quantity *V, unsigned Operand) const {
  if (V->Kind == Op::And || V->Kind == Op::Rem || V->IsShare)
    return scaleOf(V, Operand, R).has_value();
  return Operand < V->inputs().size() || isUpperLimit(V, Operand);
}

Dataflow::Dataflow(const Program &P, Ranges &R)
    : R(R), First(P.Quantities.size() + 1) {
  auto ForEachEdge = [&](auto Visit) {
    for (const Quantity &V : reverse(P.Quantities))
      for (unsigned Index = V.Operands.size(); Index-- > 0;)
        if (feeds(&V, Index))
          Visit(V.Operands[Index]->Id, User{&V, Index});
  };
  ForEachEdge([&](unsigned Id, User) { ++First[Id]; });
  std::partial_sum(First.begin(), First.end(), First.begin());
  Users.resize(First.back());
  ForEachEdge([&](unsigned Id, User By) { Users[--First[Id]] = By; });
}

BitVector Dataflow::sources(ArrayRef<const Quantity *> Roots) const {
  BitVector Marked(First.size() - 1);
  for (SmallVector<const Quantity *> Work(Roots); !Work.empty();) {
    const Quantity *V = Work.pop_back_val();
    if (Marked[V->Id])
      continue;
    Marked.set(V->Id);
    for (auto [Index, Operand] : enumerate(V->Operands))
      if (feeds(V, Index))
        Work.push_back(Operand);
  }
  return Marked;
}

BitVector Dataflow::targets(ArrayRef<const Quantity *> Roots,
                            function_ref<bool(User)> Follows) const {
  BitVector Marked(First.size() - 1);
  for (const Quantity *Root : Roots)
    Marked.set(Root->Id);
  for (SmallVector<const Quantity *> Work(Roots); !Work.empty();)
    for (User By : users(Work.pop_back_val()))
      if (!Marked[By.Of->Id] && Follows(By)) {
        Marked.set(By.Of->Id);
        Work.push_back(By.Of);
      }
  return Marked;
}

void addCapacityUses(Program &P, const Dataflow &Edges, Ranges &R) {
  SmallVector<const Quantity *> Roots;
  for (const Quantity &V : P.Quantities)
    if (V.Means == Meaning::Capacity || V.Means == Meaning::FreeMemory)
      Roots.push_back(&V);
  if (Roots.empty())
    return;
  // Dividing it by an item's size makes it a count like any other.
  BitVector IsCapacity = Edges.targets(Roots, [&](Dataflow::User By) {
    std::optional<Scale> How = scaleOf(By.Of, By.Operand, R);
    return How && How->Known != Scale::Unknown && How->Factor > 1e-3 &&
           !(By.Operand == 1 &&
             (By.Of->Kind == Op::Sub || By.Of->Kind == Op::Bound));
  });
  auto Add = [&](const Quantity *Size, Position Where, const Module *Home,
                 StringRef Api = "") {
    Sink New = {0, Purpose::Capacity, Measure::Bytes, 1, Api.str(), Where};
    // The first release knew only comparisons, which alone have a place.
    New.Edition = !Where.isValid();
    P.addUse(Size, std::move(New), Home);
  };
  for (const Test &T : P.Tests)
    for (auto [Side, Other] :
         {std::pair(T.Left, T.Right), std::pair(T.Right, T.Left)})
      if (IsCapacity[Other->Id] ||
          (IsCapacity[Side->Id] && !R.of(Other).isPoint()))
        Add(Side, T.Data->Where, T.Home);
  for (unsigned Id : IsCapacity.set_bits()) {
    const Quantity *Memory = &P.Quantities[Id];
    if (Memory->Kind == Op::Convert && Memory->isNarrow())
      Add(Memory, {}, Memory->Home, "the device's memory");
    for (Dataflow::User By : Edges.users(Memory))
      if (By.Of->Kind == Op::Div && By.Of->Written)
        Add(By.Of->Operands[1 - By.Operand], {}, By.Of->Home);
  }
}

} // namespace alloclint
