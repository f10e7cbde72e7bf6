#include "measure/Rerank.h"
#include "measure/ChooseRepairs.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;

namespace alloclint {

/// The measurement of the finding's site that breaks first.
static std::optional<Measurement>
measurementOf(const Finding &F, const DenseMap<SiteKey, Measurement> &Sites) {
  std::optional<Measurement> Worst;
  bool IsWhole = true;
  for (SiteKey Key : F.Sites) {
    const auto Found = Sites.find(Key);
    IsWhole &= Found != Sites.end();
    if (Found == Sites.end())
      continue;
    Measurement Other = Found->second;
    if (!Worst)
      Worst = Other;
    else if (Other.order() < Worst->order())
      std::swap(Other, *Worst);
    Worst->add(Other);
  }
  // The step that was not measured may be the one that grows.
  if (Worst && !IsWhole && !Worst->breaks()) {
    Worst->Shows = Measurement::Unclear;
    Worst->Largest.reset();
  }
  return Worst;
}

/// The measurement that breaks first among a limit's findings. Null if none
/// breaks and one of them could not be judged.
static const Measurement *measurementOf(ArrayRef<const Finding *> Findings) {
  const Measurement *First = nullptr;
  bool KeepsRisk = false;
  for (const Finding *F : Findings) {
    const std::optional<Measurement> &Own = F->Measured;
    if (!Own || Own->Shows == Measurement::Unclear)
      KeepsRisk = true;
    else if (!First || Own->order() < First->order())
      First = &*Own;
  }
  return First && (First->breaks() || !KeepsRisk) ? First : nullptr;
}

static std::string reasonOf(const Measurement &M) {
  const std::string Peak = formatv("{0:N}", M.Peak);
  if (M.Shows == Measurement::Overflowed) {
    const std::string Size = describeRunSize(M.FailedAt, /*IsExact=*/true);
    return "it overflowed in a run" + (Size.empty() ? "" : " at " + Size);
  }
  if (!M.Largest)
    return M.Shows == Measurement::Flat
               ? "it did not grow in the runs, and reached " + Peak
               : "it grew in the runs, but its formula levels off";
  return "it grew to " + Peak + " in the runs, and breaks past about " +
         describeRunSize(*M.Largest) +
         (M.Shows == Measurement::Later ? ", after the GPU is full" : "");
}

namespace {

class Reranker {
public:
  Reranker(Checked &Found, ArrayRef<const Module *> Modules, bool IsPlugin);

  void revise(PlacedFinding &Each);
  void showHidden();
  void orderLimits();

private:
  const ModuleSettings &settingsOf(const Finding &F) const {
    const ModuleSettings *Own = Settings.lookup(F.Where.File);
    return Own ? *Own : Default;
  }
  void addLimit(Finding &F, const Measurement &M);

  Checked &Found;
  bool IsPlugin;
  const ModuleSettings &Default;
  StringMap<const ModuleSettings *> Settings;
  StringSet<> Ids;
};

Reranker::Reranker(Checked &Found, ArrayRef<const Module *> Modules,
                   bool IsPlugin)
    : Found(Found), IsPlugin(IsPlugin), Default(Modules[0]->Settings) {
  for (const Module *M : Modules)
    for (const std::string &File : M->Files)
      Settings.try_emplace(File, &M->Settings);
  for (const Limit &L : Found.Rest.Limits)
    Ids.insert(L.Id);
}

void Reranker::revise(PlacedFinding &Each) {
  Finding &F = Each.Shown;
  const bool Breaks = F.Measured && F.Measured->breaks() && !Each.IsSuppressed;

  F.InLedger.IsLeft |= Breaks;
  F.InLedger.IsRemote &= !Breaks;
  if (!F.Measured || F.Measured->Shows == Measurement::Unclear ||
      F.Level == Risk::Certain)
    return;
  F.Level = F.Measured->Shows == Measurement::Overflowed ? Risk::Certain
            : F.Measured->breaks()                       ? Risk::High
                                                         : Risk::Low;
  F.Reason = reasonOf(*F.Measured);
  // The command counts what the runs have lowered, so there the default minimum
  // does not hide it.
  const ModuleSettings &Own = settingsOf(F);
  if (Each.IsReported && !Own.shows(F.Kind, F.Level) &&
      (IsPlugin || Own.MinimumRisk[static_cast<size_t>(F.Kind)] !=
                       Options()[F.Kind].MinimumRisk)) {
    Each.IsReported = false;
    F.InLedger.IsHidden = true;
  }
}

/// An entry becomes a finding if it breaks, and no finding says as much: on its
/// line for an overflow, and otherwise for its repair.
void Reranker::showHidden() {
  std::vector<std::pair<PlacedFinding *, const Measurement *>> Breaking;
  for (PlacedFinding &Each : Found.Findings)
    if (const std::optional<Measurement> &M = Each.Shown.Measured;
        M && M->breaks())
      Breaking.emplace_back(&Each, &*M);
  // A finding speaks for an entry that is only a rounding ahead of it.
  auto Order = [](const auto &Each) {
    return std::tuple(Each.second->Drawn.BreaksAt *
                          (Each.first->IsReported ? 0.995 : 1),
                      !Each.first->IsReported, Each.first);
  };
  sort(Breaking,
       [&](const auto &A, const auto &B) { return Order(A) < Order(B); });
  std::set<std::tuple<StringRef, unsigned, uint64_t>> Said;
  for (auto [Each, M] : Breaking) {
    Finding &F = Each->Shown;
    const bool IsNew =
        M->Shows == Measurement::Overflowed || !F.InLedger.Repair
            ? Said.emplace(F.Where.File, F.Where.Line, 0).second
            : Said.emplace("", M->Program, F.InLedger.Repair).second;
    if (IsNew && F.InLedger.IsHidden && !Each->IsSuppressed &&
        settingsOf(F).shows(F.Kind, F.Level)) {
      Each->IsReported = true;
      F.InLedger.IsHidden = false;
      F.Message = M->Subject +
                  (F.Level == Risk::Certain ? " has passed " : " grows past ") +
                  itostr(M->Most);
    }
    if (Each->IsReported && F.LimitId.empty())
      addLimit(F, *M);
  }
  // These were listed only to be measured.
  for (PlacedFinding &Each : Found.Findings)
    Each.Shown.InLedger.IsHidden &= Each.Shown.InLedger.IsLeft;
}

void Reranker::addLimit(Finding &F, const Measurement &M) {
  Limit &New = Found.Rest.Limits.emplace_back();
  New.Program = M.Program;
  New.Subject = M.Subject;
  New.Where = F.Where;
  New.Most = M.Most;
  New.Count = New.Most + 1;
  New.Condition =
      StringRef(M.Subject).trim('\'').str() + " > " + itostr(M.Most);
  F.LimitId = New.Id = newLimitId(F.Function + F.Expression, Ids);
}

void Reranker::orderLimits() {
  StringMap<std::vector<const Finding *>> ByLimit;
  for (const PlacedFinding &Each : Found.Findings)
    if (Each.IsReported)
      ByLimit[Each.Shown.LimitId].push_back(&Each.Shown);
  // What breaks is first, then what keeps its risk, and then the rest.
  using Rank = std::tuple<unsigned, decltype(Measurement().order()), size_t>;
  std::map<Rank, Limit> Ordered;
  for (Limit &L : Found.Rest.Limits) {
    if (const Measurement *M = measurementOf(ByLimit.lookup(L.Id))) {
      L.Measured = *M;
      // Several programs may share the code, and the limit is the run one's.
      if (!L.IsProved && L.Program != M->Program) {
        L.Program = M->Program;
        L.EntryPoint.clear();
      }
    }
    const Rank Own = {L.Program, L.Measured.value_or(Measurement()).order(),
                      Ordered.size()};
    Ordered.emplace(Own, std::move(L));
  }
  Found.Rest.Limits.clear();
  for (Limit &L : make_second_range(Ordered))
    Found.Rest.Limits.push_back(std::move(L));
}

} // namespace

void rerank(Checked &Found, ArrayRef<const Module *> Modules, Runs &Measured) {
  if (Modules.empty())
    return;
  const DenseMap<SiteKey, Measurement> Sites =
      Measured.measure(Modules, Found.Rest);
  Reranker Ranks(Found, Modules, Measured.isPart());
  for (PlacedFinding &Each : Found.Findings)
    if (Measured.areOfUse()) {
      Each.Shown.Measured = measurementOf(Each.Shown, Sites);
      Ranks.revise(Each);
    }
  Ranks.showHidden();
  Ranks.orderLimits();
  if (Measured.areOfUse())
    chooseRepairs(Found, Measured.Chosen);
  Found.Rest.FollowsRuns = Measured.areOfUse();
}

} // namespace alloclint
