#include "driver/pipeline/Analysis.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

Results Analysis::results(FixVeto Veto) const {
  std::vector<SurveyedUnit> Units;
  for (auto [M, Programs] : zip_equal(Modules, Found.ProgramsOf))
    Units.push_back({&M->Repairs, M->Files, Programs});
  std::vector<Fault> Faults = Found.Faults;
  std::vector<Cause> Causes;
  for (Fault &Each : Faults) {
    Cause &C = Causes.emplace_back();
    for (const Fault::View &View : Each.Views)
      C.Views.push_back({View.Module, View.Hazards});
    for (auto [Sized, IsCertain] : Each.Buffers)
      C.Buffers.push_back({Sized, IsCertain});
    C.Where = Each.Shown.Where;
    C.Reported = Each.IsReported ? &Each.Shown : nullptr;
    C.Suppressed = Each.IsSuppressed;
    C.IsSize = isSizeCheck(Each.Shown.Kind);
  }
  planFixes(Causes, Units,
            Modules.empty() ? FixLevel::Plain : Modules[0]->Settings.Fixes,
            Veto);

  Results All = Found.Rest;
  for (auto [Each, C] : zip_equal(Faults, Causes))
    if (Each.IsReported) {
      Each.finish(C.Remedy);
      All.Findings.push_back(std::move(Each.Shown));
    }
  sort(All.Findings, [](const Finding &A, const Finding &B) {
    return std::tie(A.Where.File, A.Where.Offset, A.Kind) <
           std::tie(B.Where.File, B.Where.Offset, B.Kind);
  });
  return All;
}

} // namespace alloclint
