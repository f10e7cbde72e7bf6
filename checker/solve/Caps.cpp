#include "solve/Caps.h"
#include "solve/ExactRuns.h"
#include "solve/SmallRuns.h"
#include "solve/Steps.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace alloclint {

/// A header's step has one of these from each unit that guards it.
using Views = SmallVector<std::pair<const Program::Part *, const Cap *>, 1>;

/// A unit's proofs take its constants as they are written.
static bool changesConstants(const Program::Part &Part) {
  return any_of(Part.Nodes, [](const Quantity *V) {
    return V->Holds && !V->Holds->IsSupplied &&
           (V->Holds->Assumed || V->Holds->IsSizeConstant);
  });
}

static bool hasUnguardedCaller(const Procedure &F, const Views &Proofs) {
  return F.Entry->RunsUnseen || any_of(F.Callers, [&](const Invocation *Call) {
           return (!Call->Caller || Call->Caller->IsReachable) &&
                  none_of(Proofs, [&](const auto &Each) {
                    return Each.first->Data == Call->Home;
                  });
         });
}

/// A library's users cannot launch a kernel that no header declares.
static bool hasUnseenCallers(const Procedure &F) {
  return F.IsInLostCode ||
         (F.IsEntry && !(F.Entry->OnDevice && F.Entry->DeclaredIn == 0));
}

static void apply(Quantity &V, const Views &Proofs, Ranges &Known) {
  bool IsProved = true, HoldsBelow = true;
  for (auto [Part, Own] : Proofs) {
    HoldsBelow &= Own->HoldsBelow;
    for (const unsigned Node : Own->NotNegative)
      IsProved &= Known.of(Part->Nodes[Node]).Lo >= 0;
    for (const unsigned Node : Own->Fitting)
      if (const Quantity *Step = Part->Nodes[Node];
          Step->LikelyCap.Hi == Huge && !fits(Step, Known))
        return;
      else
        IsProved &= Step->Cap.Hi < Huge || fits(Step, Known);
    for (const unsigned Index : Own->Callees) {
      if (hasUnguardedCaller(*Part->Functions[Index], Proofs))
        return;
      IsProved &= !hasUnseenCallers(*Part->Functions[Index]);
    }
  }
  const Number Most = Proofs[0].second->Most;
  V.LikelyCap = {HoldsBelow ? -Most : -Huge, Most};
  if (IsProved)
    V.Cap = V.LikelyCap;
}

void applyCaps(Program &P) {
  MapVector<Quantity *, Views> Capped;
  for (const Program::Part &Part : P.Parts)
    if (!Part.Data->Caps.empty() && !changesConstants(Part))
      for (const Cap &Each : Part.Data->Caps)
        Capped[Part.Nodes[Each.Node]].emplace_back(&Part, &Each);
  if (Capped.empty())
    return;
  SmallRuns Small(P);
  Ranges Known(P, ExactRuns(&Small));
  for (const auto &[V, Proofs] : Capped)
    apply(*V, Proofs, Known);
}

} // namespace alloclint
