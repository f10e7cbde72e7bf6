#include "solve/Steps.h"

using namespace llvm;

namespace alloclint {

bool isStep(const Quantity &V) {
  if (!V.Type.isInteger() || V.Type.Bits == 1 || V.IsShare ||
      (!V.Written && !V.IsStep))
    return false;
  return is_contained({Op::Add, Op::Sub, Op::Mul, Op::Shl, Op::Shr, Op::Neg,
                       Op::Convert, Op::FoldSum, Op::FoldProduct},
                      V.Kind);
}

bool isRounding(const Quantity &V) {
  return V.Kind == Op::Convert && V.Written && V.Type.Floating &&
         V.Type.Bits == 32 && V.Operands[0]->Type.isInteger();
}

Interval roomIn(const Quantity &V) {
  if (isRounding(V))
    return {-MostInFloat, MostInFloat};
  return V.Type.isUnsigned() && V.Type.Bits >= 32
             ? Interval{-V.Type.max() - 1, V.Type.max()}
             : V.Type.values();
}

bool fits(const Quantity *Step, Ranges &Known) {
  const Interval Range = Known.uncut(Step);
  if (Range.empty())
    return true;
  auto Of = [&](const Quantity *V) { return Known.of(V); };
  if (Step->Is24 && !factorsFit(*Step, Of))
    return false;
  if (Step->Kind == Op::Shl || Step->Kind == Op::Shr)
    if (const Quantity *Count = Step->Operands[1];
        held(Of(Count), Count->Type).Hi >= Step->Type.Bits)
      return false;
  return roomIn(*Step).contains(Range);
}

bool mustOverflow(const Quantity *Step, Ranges &Known) {
  const Interval Range = Known.uncut(Step);
  return !Range.empty() && !isRounding(*Step) &&
         Range.meet(roomIn(*Step)).empty();
}

bool neverRuns(const Quantity *Side, Ranges &Known) {
  // A variable that is never set has no value either, and yet the code runs.
  for (; Known.of(Side).empty() && !Side->Operands.empty() &&
         (Side->Operands.size() == 1 || Side->Kind == Op::Bound);
       Side = Side->Operands[0])
    if (Side->Kind == Op::Bound &&
        none_of(Side->Operands,
                [&](const Quantity *Each) { return Known.of(Each).empty(); }))
      return true;
  return false;
}

HazardKind kindOf(const Quantity &Step) {
  if (Step.Kind == Op::Convert)
    return HazardKind::Conversion;
  if (!computesInPlace(Step.Kind))
    return HazardKind::Parse;
  return Step.isProduct() || Step.Kind == Op::FoldSum ||
                 Step.Kind == Op::FoldProduct
             ? HazardKind::Product
             : HazardKind::Sum;
}

} // namespace alloclint
