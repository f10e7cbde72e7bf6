#include "driver/pipeline/Analysis.h"
#include "driver/pipeline/RepairSet.h"
#include "fix/GuardPlanner.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace alloclint {

static bool isListed(const PlacedFinding &Each, const FixRequest &Request) {
  return Each.IsReported || (Request.IsCommand && Each.Shown.InLedger.IsHidden);
}

/// The result points into Findings.
static std::vector<FindingToFix> toFix(std::vector<PlacedFinding> &Findings,
                                       const FixRequest &Request) {
  std::vector<FindingToFix> ToFix;
  for (PlacedFinding &Each : Findings) {
    FindingToFix &C = ToFix.emplace_back();
    for (const PlacedFinding::View &View : Each.Views)
      C.Views.push_back({View.Module, View.Steps});
    for (const PlacedFinding::View &Side : Each.Sides)
      C.Sides.push_back({Side.Module, Side.Steps});
    for (auto [Sized, IsCertain] : Each.Buffers)
      C.Buffers.push_back({Sized, IsCertain});
    C.Where = Each.Shown.Where;
    // Fixes that meet become one, so one that is not wanted must not be
    // planned.
    const bool IsWanted = !Request.IsCommand || !Each.Shown.IsLeftAlone;
    C.Reported = isListed(Each, Request) && IsWanted && !Each.IsSuppressed
                     ? &Each.Shown
                     : nullptr;
    C.Suppressed = Each.IsSuppressed;
    C.IsSize = isSizeCheck(Each.Shown.Kind);
    C.MayShare = !Request.MayShare || Request.MayShare(Each.Shown);
  }
  return ToFix;
}

/// A guard is safe without the rest of its repair, and also helps a launch. Of
/// the hidden entries, it is for those that a wider type would be for.
static void prepareForGuards(std::vector<PlacedFinding> &Findings,
                             const Results &Rest) {
  RepairSet Started;
  for (PlacedFinding &Each : Findings) {
    Standing &Own = Each.Shown.InLedger;
    Own.Blocks = false;
    Own.StartsRepair |= Each.IsReported || !Each.Sides.empty();
    if (Own.StartsRepair && !Own.IsRemote)
      Started.insert(Each.Shown);
  }
  Started.complete(Rest);
  for (PlacedFinding &Each : Findings)
    Each.Shown.IsLeftAlone |=
        !Each.IsReported && Each.Sides.empty() && !Started.contains(Each.Shown);
}

static bool isOnGpu(const PlacedFinding &Each, ArrayRef<SurveyedUnit> Units) {
  return any_of(Each.Views, [&](const PlacedFinding::View &View) {
    const Survey &Own = *Units[View.Module].Uses;
    return any_of(View.Steps, [&](unsigned Step) {
      const unsigned Term = Own.Starts[Step].Term;
      return Term != NoIndex && Own.Terms[Term].IsOnGpu;
    });
  });
}

/// A guard for a step on the host that is no finding, such as `i + 1`, only
/// serves the proof. It is clutter in a repair that guards cannot finish.
static void dropIdleGuards(std::vector<PlacedFinding> &Findings,
                           const Checked &Found, ArrayRef<SurveyedUnit> Units,
                           const FixRequest &Request) {
  std::vector<PlacedFinding> Trial = Findings;
  std::vector<FindingToFix> ToFix = toFix(Trial, Request);
  planGuards(ToFix, Units, Request.Plan);
  RepairSet Unfinished;
  std::set<std::pair<StringRef, unsigned>> ReportedLines;
  for (auto [Given, Tried] : zip_equal(Found.Findings, Trial)) {
    if (Given.Shown.InLedger.Blocks && !Tried.Shown.FixGroup)
      Unfinished.insert(Given.Shown);
    if (Given.IsReported)
      ReportedLines.emplace(Given.Shown.Where.File, Given.Shown.Where.Line);
  }
  Unfinished.complete(Found.Rest);
  for (auto [Each, Tried] : zip_equal(Findings, Trial))
    Each.Shown.IsLeftAlone |=
        Tried.Shown.FixGroup && Unfinished.contains(Each.Shown) &&
        Each.Sides.empty() && !isOnGpu(Each, Units) &&
        !ReportedLines.count({Each.Shown.Where.File, Each.Shown.Where.Line});
}

Results Analysis::results(FixRequest Request) const {
  std::vector<SurveyedUnit> Units;
  for (auto [Index, M] : enumerate(Modules)) {
    ArrayRef<uint8_t> Facts = Found.TermFacts[Index];
    if (Request.AsWholeProgram && !Facts.empty())
      Facts = Facts.drop_front(M->Repairs.Terms.size());
    Units.push_back({Request.AsWholeProgram ? &M->WholeRepairs : &M->Repairs,
                     M->Files, Found.ProgramsOf[Index], Facts,
                     Found.IsInProgram[Index]});
    Request.Plan.Level =
        Request.AsWholeProgram ? FixLevel::WholeProgram : M->Settings.Fixes;
  }
  std::vector<PlacedFinding> Findings = Found.Findings;
  if (Request.Guards) {
    prepareForGuards(Findings, Found.Rest);
    dropIdleGuards(Findings, Found, Units, Request);
  }
  std::vector<FindingToFix> ToFix = toFix(Findings, Request);
  Results All = Found.Rest;
  if (Request.Guards)
    planGuards(ToFix, Units, Request.Plan);
  else
    All.CanBeShorter = planFixes(ToFix, Units, Request.Plan);
  if (!Request.IsCommand && Modules.size() == 1 &&
      !Modules[0]->Repairs.Guards.empty())
    offerGuards(ToFix, Units);

  for (auto [Each, C] : zip_equal(Findings, ToFix))
    if (isListed(Each, Request)) {
      Each.finish(C.Remedy);
      All.Findings.push_back(std::move(Each.Shown));
    }
  sort(All.Findings, isListedBefore);
  return All;
}

} // namespace alloclint
