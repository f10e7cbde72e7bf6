#include "solve/RunningOffsets.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace alloclint {

/// How many values of a loop's body are searched for the addition.
static constexpr size_t MaxSearched = 32;

static bool isCountedHead(const Quantity *V) {
  return V->Kind == Op::Select && V->Limit && V->Operands.size() == 2;
}

/// The `at` of `at + 1`, or else V.
static const Quantity *beforeStep(const Quantity *V) {
  V = V->Origin;
  return V->Kind == Op::Add && !V->Written ? V->Operands[0]->Origin : V;
}

const Quantity *loopHeadOf(const Quantity *Read) {
  const Quantity *Head = beforeStep(Read);
  return isCountedHead(Head) ? Head : nullptr;
}

/// The largest amount that the body adds in one statement, or null.
static const Quantity *stepOf(const Quantity *Head, Ranges &Known) {
  const Quantity *Step = nullptr;
  SmallSetVector<const Quantity *, 8> Seen;
  Seen.insert(Head);
  Seen.insert(Head->Operands[1]->Origin);
  for (size_t Next = 1; Next < std::min(Seen.size(), MaxSearched); ++Next) {
    const Quantity *V = Seen[Next];
    if (V->Kind == Op::Select || V->Kind == Op::Convert) {
      for (const Quantity *Each : V->Operands)
        Seen.insert(Each->Origin);
    } else if (V->Kind == Op::Add && Known.isCyclic(V)) {
      const unsigned Own = Known.isCyclic(V->Operands[0]) ? 0 : 1;
      const Quantity *Added = V->Operands[1 - Own];
      Seen.insert(V->Operands[Own]->Origin);
      if (!Step || Known.of(Added).Hi > Known.of(Step).Hi)
        Step = Added;
    } else if (Known.isCyclic(V)) {
      // Such as `at = (at + 1) % n`.
      return nullptr;
    }
  }
  return Step;
}

std::optional<RunningOffset> asRunningOffset(const Quantity *Head,
                                             Ranges &Known) {
  const Quantity *Step = Known.isCyclic(Head) ? stepOf(Head, Known) : nullptr;
  if (!Step)
    return std::nullopt;
  RunningOffset Result = {nullptr, Step, Known.of(Step).Hi};
  for (; Head; Head = loopHeadOf(Result.First)) {
    Result.Total = std::min(Result.Total * Known.of(Head->Limit).Hi, Huge);
    Result.First = Head->Operands[0];
    // `int at = y` starts anew in each round of y's loop.
    if (Result.First->isStore())
      break;
  }
  return Result;
}

} // namespace alloclint
