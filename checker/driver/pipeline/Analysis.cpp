#include "driver/pipeline/Analysis.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

Results Analysis::results(Fixer For, FixVeto Veto) const {
  std::vector<SurveyedUnit> Units;
  for (auto [Index, M] : enumerate(Modules))
    Units.push_back({&M->Repairs, M->Files, Found.ProgramsOf[Index],
                     Found.TermFacts[Index], Found.IsInProgram[Index]});
  auto IsListed = [&](const PlacedFinding &Each) {
    return Each.IsReported ||
           (For != Fixer::Plugin && Each.Shown.InLedger.IsHidden);
  };
  std::vector<PlacedFinding> Findings = Found.Findings;
  std::vector<FindingToFix> ToFix;
  for (PlacedFinding &Each : Findings) {
    FindingToFix &C = ToFix.emplace_back();
    for (const PlacedFinding::View &View : Each.Views)
      C.Views.push_back({View.Module, View.Steps});
    for (auto [Sized, IsCertain] : Each.Buffers)
      C.Buffers.push_back({Sized, IsCertain});
    C.Where = Each.Shown.Where;
    // Fixes that meet become one, so one that is not wanted must not be
    // planned.
    const bool IsWanted = For == Fixer::Plugin || !Each.Shown.IsLeftAlone;
    C.Reported = IsListed(Each) && IsWanted && !Each.IsSuppressed ? &Each.Shown
                                                                  : nullptr;
    C.Suppressed = Each.IsSuppressed;
    C.IsSize = isSizeCheck(Each.Shown.Kind);
  }
  planFixes(ToFix, Units,
            Modules.empty() ? FixLevel::Plain : Modules[0]->Settings.Fixes,
            For == Fixer::UnsafeCommand, Veto);

  Results All = Found.Rest;
  for (auto [Each, C] : zip_equal(Findings, ToFix))
    if (IsListed(Each)) {
      Each.finish(C.Remedy);
      All.Findings.push_back(std::move(Each.Shown));
    }
  sort(All.Findings, isListedBefore);
  return All;
}

} // namespace alloclint
