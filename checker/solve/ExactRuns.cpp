#include "solve/ExactRuns.h"
#include "solve/Arithmetic.h"
#include "solve/SmallRuns.h"
#include "solve/Steps.h"

using namespace llvm;

namespace alloclint {

/// No string, file or container is longer than the address space.
static constexpr Number MostLength = 0x1p48L;

bool isUnknown(const Quantity &V) {
  return V.Open || (V.Kind == Op::Known && V.Given == V.Type.unknown());
}

bool mayWrap(const Quantity &V) {
  if (V.Kind == Op::Convert)
    return !V.Operands[0]->Type.Floating;
  return !V.Type.Signed || V.Kind == Op::Shl || V.Is24;
}

static Interval anything(const Quantity &V) {
  const bool IsInput = V.Kind == Op::Known
                           ? V.IsParsed || V.Enters != InputOrigin::Unknown ||
                                 V.Means > Meaning::Length
                           : V.Holds && V.Holds->IsSupplied && !V.IsMemory;
  const Interval Range = IsInput ? V.Type.unknown() : V.Type.values();
  const bool IsLength = V.Means == Meaning::Length ||
                        V.Means == Meaning::ElementCount ||
                        V.Means == Meaning::Stride;
  return IsLength ? Range.meet({-MostLength, MostLength}) : Range;
}

std::optional<Interval> ExactRuns::given(const Quantity *V) const {
  if (std::optional<Interval> Value =
          V->Holds ? valueOf(*V->Holds) : std::nullopt) {
    // What does not fit is an entry of its own; see Entry::IsRead.
    const Interval Fitting = Value->meet(V->Type.values());
    return Fitting.empty() ? V->Type.unknown() : Fitting;
  }
  return isUnknown(*V) ? std::optional(anything(*V)) : std::nullopt;
}

bool ExactRuns::alsoHolds(const Quantity *V, const Quantity *Operand) const {
  return V->Kind == Op::Cell && (V->Open || Operand->isStore());
}

Interval ExactRuns::compute(const Quantity *V, RangeOf Of) const {
  const Interval Range = evaluate(*V, Of).meet(V->Cap);
  // A library's users may launch its kernel with any grid.
  if (V->IsPublicSide)
    return Range.join(V->Type.unknown());
  return V->MayBeZero ? Range.join(Interval::point(0)) : Range;
}

Interval ExactRuns::settle(const Quantity *V, Interval Range,
                           RangeOf Of) const {
  if (Range.empty() || !V->Type.Bits)
    return Range;
  if (V->Type.Floating)
    return convert(Range, V->Type);
  const bool LosesFactor = V->Is24 && !factorsFit(*V, Of);
  if (!LosesFactor && roomIn(*V).contains(Range))
    return Range;
  const bool Wraps = !isStep(*V) ? V->Kind != Op::Div && V->Kind != Op::Abs
                     : Small     ? Small->wraps(V)
                                 : mayWrap(*V);
  if (LosesFactor && Wraps)
    return V->Type.values();
  if (Wraps)
    return convert(Range, V->Type);
  const Interval Fitting = Range.meet(roomIn(*V));
  return Fitting.empty() ? V->Type.unknown() : Fitting;
}

Interval ExactRuns::widest(const Quantity *V, bool) const {
  return V->Type.isInteger() ? roomIn(*V) : Interval{-Huge, Huge};
}

std::optional<Interval> AnyLinkedRuns::given(const Quantity *V) const {
  // After linking, an assumption may give a constant any value.
  if (V->Open || V->SetsConstant || V->Assumed)
    return widest(V, false);
  return isUnknown(*V) ? std::optional(anything(*V)) : std::nullopt;
}

} // namespace alloclint
