#include "checks/Sites.h"
#include "checks/Entries.h"
#include "solve/BufferSteps.h"
#include "solve/Steps.h"

using namespace llvm;

namespace alloclint {

/// A probe records one more than this for all that passes 63 bits.
static constexpr Number MostRecorded = INT64_MAX - 1;

/// Whether V narrows a 64-bit sum in which an unsigned term may have wrapped.
/// `int i = (size_t)n + (threadIdx.x - 1)` adds 2^32 - 1, and cuts it off
/// again.
bool SiteWriter::undoesWidening(const Quantity *V) const {
  if (V->Kind != Op::Convert || !V->Operands[0]->isWide())
    return false;
  for (SmallVector<const Quantity *> Work = {V->Operands[0]}; !Work.empty();) {
    const Quantity *Term = Work.pop_back_val();
    if (Term->isWide() && Term->isOperation())
      append_range(Work, Term->Operands);
    else if (Term->isNarrow() && Term->Type.isUnsigned() &&
             S.Small.Known.of(Term).Lo < 0)
      return true;
  }
  return false;
}

void SiteWriter::add(Site New, const Quantity *Value, PlacedFinding &Seen) {
  if (!is_contained(Seen.Shown.Sites, New.Key))
    Seen.Shown.Sites.push_back(New.Key);
  if (!Listed.insert({New.Key, Value}).second)
    return;
  if (Value) {
    const Formula &Size = *S.Traced.formulaOf(Value);
    New.Postfix = Size.postfix();
    for (unsigned Each : Size.Inputs)
      New.Variables.push_back(
          S.Traced[Each].isNamed() ? S.Traced[Each].At->Name->Qualified : "");
  }
  Sites.push_back(std::move(New));
}

void SiteWriter::addStep(const Quantity *Step, PlacedFinding &Seen) {
  Steps.push_back(Step);
  if (!is_contained(Seen.Shown.Steps, stepKeyOf(Step)))
    Seen.Shown.Steps.push_back(stepKeyOf(Step));
}

void SiteWriter::add(const Quantity *Step, PlacedFinding &Seen) {
  addStep(Step, Seen);
  const Description &D = *Step->Described;
  Site New;
  New.Key = Step->Home->keyOf(D);
  // `int += unsigned` is a sum and a conversion at one site, and must fit the
  // `int`.
  if (const Quantity *Cut = Step->Parent;
      Cut && Cut->Kind == Op::Convert && Cut->Described &&
      Cut->Home->keyOf(*Cut->Described) == New.Key)
    return add(Cut, Seen);
  New.Where = Step->Home->locate(D.Where).value_or(Location());
  New.Subject = "'" + D.Text + "'";
  const Interval Room =
      Step->Type.Bits ? roomIn(*Step) : Interval{INT32_MIN, INT32_MAX};
  New.Least = static_cast<int64_t>(std::max(Room.Lo, -MostRecorded));
  New.Most = static_cast<int64_t>(std::min(Room.Hi, MostRecorded));
  New.IsWide = Step->isWide();
  const bool Computes = isStep(*Step);
  New.MayBeNegative =
      undoesWidening(Step) ||
      (Computes && any_of(Step->Operands, [&](const Quantity *Each) {
         return Each->isNarrow() && Each->Type.isUnsigned() &&
                S.AnyRun.of(Each).Lo < 0;
       }));
  // A signed sum or product has no right way to overflow.
  const bool CanBeMeant = !Step->Type.Signed || Step->Kind == Op::Convert ||
                          Step->Kind == Op::Shl || S.Small.wraps(Step);

  New.MayWrap = D.Suppressed || D.HasOpenTarget ||
                (Computes && CanBeMeant && !fits(Step, S.Small.Known) &&
                 !(Seen.IsReported && Seen.Shown.Level > Risk::Low));
  add(std::move(New), Step, Seen);
}

void SiteWriter::add(const Entry &E, PlacedFinding &Seen) {
  if ((E.Says == Entry::Fits || E.Says == Entry::IsRead) && E.At->Described)
    return add(E.At, Seen);
  if (E.At && E.Says != Entry::Launches)
    addStep(E.At, Seen);
  const bool IsSubscript = E.Part == SitePart::Subscript;
  if (E.Says != Entry::Launches && E.Says != Entry::Fits && !IsSubscript)
    return;
  Site New;
  New.Where = cite(E).Where;
  New.Subject = subjectOf(E);
  // A stored index cannot overflow where it is loaded. Its growth shows when it
  // would need more than the range that it has.
  const Number Most =
      IsSubscript ? std::max(E.Most, S.AnyRun.of(E.At).Hi) : E.Most;
  New.Most = static_cast<int64_t>(std::min(Most, MostRecorded));
  // Too few blocks is no matter of size.
  New.Least = INT64_MIN;
  // No probe has this key, so the site is named as one that cannot take any.
  New.Key = E.Part == SitePart::Whole
                ? digest(encode(New.Where, New.Subject)) >> 1
                : E.Home->keyOf(*E.Shown, E.Part);
  add(std::move(New), E.Sides.size() == 1 ? E.At : nullptr, Seen);
}

} // namespace alloclint
