#include "solve/Reached.h"
#include <cmath>

using namespace llvm;

namespace alloclint {
namespace {

/// How many values are looked at for one step.
constexpr unsigned MaxLook = 256;

/// A value takes the top of its range and, if this is finite, each number
/// that many apart below it. 0 is for a single number.
using Spacing = std::optional<Number>;

class Filling {
public:
  explicit Filling(Ranges &Known) : Known(Known) {}

  Spacing of(const Quantity *V) {
    if (Known.of(V).isPoint())
      return 0;
    if (!Budget)
      return std::nullopt;
    --Budget;
    return computed(V);
  }
  Spacing computed(const Quantity *V);

private:
  Spacing ofLoop(const Quantity *Head);
  /// Whether V takes each of this many neighbouring numbers.
  bool covers(const Quantity *V, Spacing Own, Number Count) {
    return Own <= 1 && Known.of(V).Hi - Known.of(V).Lo + 1 >= Count;
  }

  Ranges &Known;
  unsigned Budget = MaxLook;
};

} // namespace

/// `for (i = first; i < n; i += step)` fills its range if the threads' first
/// values leave no gap in a step.
Spacing Filling::ofLoop(const Quantity *Head) {
  const Quantity *First = Head->Operands[0],
                 *Next = Head->Operands.back()->Origin;
  while (Next->Kind == Op::Convert)
    Next = Next->Operands[0]->Origin;
  if (Head->Operands.size() != 2 || Next->Kind != Op::Add ||
      Next->Operands[0]->Origin != Head)
    return std::nullopt;
  // Only a limit that is one number shows how far the loop goes.
  const Quantity *Guard = Next->Operands[0];
  while (Guard != Head &&
         (Guard->Kind != Op::Bound || !limitsAbove(Guard->Compared)))
    Guard = Guard->Operands[0];
  const Interval Step = Known.of(Next->Operands[1]);
  const Spacing Start = of(First);
  return Guard != Head && Known.of(Guard->Operands[1]).isPoint() && Start &&
                 Step.isPoint() && Step.Lo > 0 && covers(First, Start, Step.Lo)
             ? Spacing(1)
             : std::nullopt;
}

Spacing Filling::computed(const Quantity *V) {
  if (V->Operands.empty() || V->Open || V->Holds || V->IsShare || V->IsMemory ||
      V->IsPublicSide || V->Type.Floating)
    return std::nullopt;
  const Quantity *Left = V->Operands.front(), *Right = V->Operands.back();
  const Interval By = Known.of(Right);
  if (isBuiltin(V->Means))
    return By.isPoint() && V->Kind == Op::Bound ? Spacing(1)
           : V->Kind == Op::Copy                ? of(Left)
                                                : std::nullopt;
  if (V->Kind == Op::Select && Known.isCyclic(V))
    return ofLoop(V);
  const Spacing A = of(Left);
  if (!A)
    return std::nullopt;
  switch (V->Kind) {
  case Op::Copy:
  case Op::Convert:
    return A;
  case Op::Call:
  case Op::Cell:
  case Op::Select:
    // Two calls may each have only one of their arguments at its top.
    return all_of(V->inputs(),
                  [&](const Quantity *Each) {
                    return Known.of(Each) == Known.of(V) &&
                           (Each == Left || of(Each) == A);
                  })
               ? A
               : std::nullopt;
  case Op::Bound:
    return By.isPoint() && (A == 1 || Known.of(Left).Hi == Known.of(V).Hi)
               ? A
               : std::nullopt;
  case Op::Sub:
    return By.isPoint() ? A : std::nullopt;
  case Op::Div:
  case Op::Shr:
    return By.isPoint() && By.Lo > 0 ? Spacing(A == 1 ? 1 : Huge)
                                     : std::nullopt;
  case Op::Shl:
    return By.isPoint() ? Spacing(*A * std::exp2(By.Lo)) : std::nullopt;
  case Op::Add:
  case Op::Mul: {
    const Spacing B = of(Right);
    if (!B || (V->Kind == Op::Mul && std::min(Known.of(Left).Lo, By.Lo) < 0))
      return std::nullopt;
    if (V->Kind == Op::Mul)
      return *A == 0 ? *B * Known.of(Left).Lo : *B == 0 ? *A * By.Lo : Huge;
    return *A == 0 || *B == 0                            ? *A + *B
           : covers(Left, A, *B) || covers(Right, B, *A) ? 1
                                                         : Huge;
  }
  default:
    return std::nullopt;
  }
}

bool reachesTop(const Quantity *Step, Ranges &Known) {
  return Filling(Known).computed(Step).has_value();
}

} // namespace alloclint
