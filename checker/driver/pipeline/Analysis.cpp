#include "driver/pipeline/Analysis.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

Results Analysis::results(Fixer For, FixVeto Veto) const {
  std::vector<SurveyedUnit> Units;
  for (auto [Index, M] : enumerate(Modules))
    Units.push_back({&M->Repairs, M->Files, Found.ProgramsOf[Index],
                     Found.TermFacts[Index], Found.IsInProgram[Index]});
  auto IsListed = [&](const Fault &Each) {
    return Each.IsReported ||
           (For != Fixer::Plugin && Each.Shown.InLedger.IsHidden);
  };
  std::vector<Fault> Faults = Found.Faults;
  std::vector<Cause> Causes;
  for (Fault &Each : Faults) {
    Cause &C = Causes.emplace_back();
    for (const Fault::View &View : Each.Views)
      C.Views.push_back({View.Module, View.Hazards});
    for (auto [Sized, IsCertain] : Each.Buffers)
      C.Buffers.push_back({Sized, IsCertain});
    C.Where = Each.Shown.Where;
    C.Reported = IsListed(Each) && !Each.IsSuppressed ? &Each.Shown : nullptr;
    C.Suppressed = Each.IsSuppressed;
    C.IsSize = isSizeCheck(Each.Shown.Kind);
  }
  planFixes(Causes, Units,
            Modules.empty() ? FixLevel::Plain : Modules[0]->Settings.Fixes,
            For == Fixer::UnsafeCommand, Veto);

  Results All = Found.Rest;
  for (auto [Each, C] : zip_equal(Faults, Causes))
    if (IsListed(Each)) {
      Each.finish(C.Remedy);
      All.Findings.push_back(std::move(Each.Shown));
    }
  sort(All.Findings, isListedBefore);
  return All;
}

} // namespace alloclint
