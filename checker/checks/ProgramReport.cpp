#include "checks/ProgramReport.h"
#include "checks/Entries.h"
#include "checks/Evidence.h"
#include "checks/Hashes.h"
#include "checks/Messages.h"
#include "checks/Ranking.h"
#include "checks/TermFacts.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace alloclint {

static SourcePlace placeOf(const Quantity *V) {
  const Position &At = V->Described->Where;
  return {digest(V->Home->Files[At.File]), At.Offset};
}

static std::vector<DraftFinding> judgeAll(Solution &S) {
  GpuData Data(S);
  Hashes Hashed(S);
  std::vector<DraftFinding> Drafted = checkSizes(S, Data, Hashed), Others;
  Evidence Signs(S, Data, Drafted);
  for (const Hazard &At : S.LaterHazards) {
    if (Signs.isSize(At))
      continue;
    std::optional<DraftFinding> Index = checkIndex(S, At, Signs),
                                Launch = checkLaunch(S, At, Signs);
    if (!Index && !Launch)
      continue;
    // A later edition of the models takes no finding from another check.
    const bool IsIndex =
        Index &&
        (!Launch || (Index->Level >= Launch->Level && !Index->Edition));
    Others.push_back(std::move(IsIndex ? *Index : *Launch));
    if (Hashed.isHashedIndex(At))
      Others.back().takeForHash();
  }
  move(Others, std::back_inserter(Drafted));
  return Drafted;
}

static void describe(Solution &S, const DraftFinding &V, Finding &F) {
  const Description &D = V.described();
  F.End = V.home().locate(D.End).value_or(F.Where);
  F.Function = D.Function;
  F.Expression = D.Tokens;
  F.Edition = V.Edition;
  F.Reason = V.Reason;
  addRouteNotes(F, V.Main);
  for (const Route &Other : V.Others)
    addRouteNotes(F, Other);
  for (const Quantity *Other : V.Of->outermost())
    if (Other->Described->Where.Line != D.Where.Line)
      addNote(F,
              noteAt(V.home(), Other->Described->Where,
                     "'" + Other->Described->Text + "' can overflow as well"));
  for (const Note &Each : V.Evidence)
    addNote(F, Each);
  if (V.Kind == Check::Index)
    describeIndex(V, F);
  else if (V.Kind == Check::Launch)
    describeLaunch(V, F);
  else
    describeSize(S, V, F);
}

void addToViews(PlacedFinding &Seen, const Program &P, const Quantity *Step) {
  for (const auto &Copy : P.Copies.find(Step)->second) {
    auto *Own = find_if(Seen.Views, [&](const PlacedFinding::View &Each) {
      return Each.Module == Copy.first;
    });
    (Own == Seen.Views.end()
         ? Seen.Views.emplace_back(PlacedFinding::View{Copy.first, {}})
         : *Own)
        .Steps.push_back(Copy.second);
  }
}

static ProgramFinding place(const Solution &S, const Hazard &At,
                            const Quantity *Quoted) {
  ProgramFinding Result = {placeOf(Quoted), {}};
  PlacedFinding &Seen = Result.Seen;
  Seen.Shown.Where =
      Quoted->Home->locate(Quoted->Described->Where).value_or(Location());
  Seen.TakesRemedy = At.Kind != HazardKind::GridSide;
  for (const Quantity *Step : At.Steps)
    addToViews(Seen, S.P, Step);
  Result.IsDead = !Quoted->runs();
  if (Quoted->In && (Quoted->HasOpenType || Quoted->In->Entry->HasGuessedTypes))
    Result.Template = Quoted->In->Entry->Key;
  return Result;
}

namespace {

/// Ties each copy's hazards to those that size the buffers it touches.
class BufferLinks {
public:
  BufferLinks(Solution &S, std::vector<ProgramFinding> &Findings,
              DenseMap<const Hazard *, size_t> &Indices)
      : S(S), Findings(Findings), Indices(Indices) {}

  void add(const Use &Copy);

private:
  size_t indexOf(const Hazard *At);
  void link(const Solution::HazardList &Copied,
            const Solution::HazardList &Sizing, bool IsCertain);

  Solution &S;
  std::vector<ProgramFinding> &Findings;
  DenseMap<const Hazard *, size_t> &Indices;
  DenseSet<std::pair<const Hazard *, const Hazard *>> Linked;
  DenseSet<std::pair<const void *, const void *>> Joined;
};

size_t BufferLinks::indexOf(const Hazard *At) {
  auto [Entry, IsNew] = Indices.try_emplace(At, Findings.size());
  if (IsNew)
    Findings.emplace_back(place(S, *At, At->Primary)).IsChecked = false;
  return Entry->second;
}

void BufferLinks::add(const Use &Copy) {
  MapVector<const Solution::HazardList *, SmallSetVector<const Buffer *, 2>>
      Touched;
  for (const Touch &T : S.buffers().touchedBy(Copy))
    Touched[&S.hazardsFeeding(Copy.Size, T.Calls)].insert(T.Of);
  for (const auto &[Copied, Buffers] : Touched)
    for (const Buffer *B : Buffers)
      // A copy has two ends. More buffers than that could not be told apart.
      link(*Copied, S.hazardsSizing(*B), Buffers.size() <= 2);
}

void BufferLinks::link(const Solution::HazardList &Copied,
                       const Solution::HazardList &Sizing, bool IsCertain) {
  if (Copied.empty() || !Joined.insert({&Copied, &Sizing}).second)
    return;
  // A hazard that feeds both keeps the two alike, whether it is fixed or not.
  Solution::HazardList OnlySizing;
  std::set_difference(Sizing.begin(), Sizing.end(), Copied.begin(),
                      Copied.end(), std::back_inserter(OnlySizing));
  for (const Hazard *Sized : OnlySizing)
    for (const Hazard *At : Copied)
      if (Indices.contains(At) && Linked.insert({At, Sized}).second) {
        SourcePlace Where = Findings[indexOf(Sized)].Where;
        Findings[Indices.lookup(At)].Buffers.emplace_back(Where, IsCertain);
      }
}

} // namespace

/// Adds all that rests on the ledger.
static void addProofs(Solution &S, const Memory &Held, LimitWriter &Limits,
                      const FoundHazards &Hazards, ProgramReport &Result) {
  Proofs Proved(S, Held.sizeThatFills(S.P.Parts[0].Data->Settings.gpuBytes()));
  // A finding is a guess, which the proof overrules.
  if (S.P.isAssumed() && Proved.Open.empty())
    for (ProgramFinding &Each : Result.Findings)
      Each.Seen.IsReported &= Each.IsDead || Each.Template ||
                              Each.Seen.Shown.Level == Risk::Certain;
  std::vector<const DraftLimit *> Drafts;
  std::optional<uint64_t> Least;
  for (const ProgramFinding &Each : Result.Findings)
    if (const std::optional<uint64_t> Own = Each.Breaks.Shown.LargestEqual;
        Own && Each.Seen.IsReported && !Each.IsDead) {
      Drafts.push_back(&Each.Breaks);
      Least = std::min(*Own, Least.value_or(*Own));
    }
  const Proofs::FirstLimit First = Proved.findFirstLimit(Least);
  if (First.Largest && First.Breaks)
    Result.First = Limits.limitOf(First, Drafts);
  addEntries(S, Proved, Hazards, Result);
  if (!S.P.isAssumed() && !First.Largest && First.Breaks)
    Result.Summary.Cited = {cite(*First.Breaks)};
}

ProgramReport checkProgram(ArrayRef<const Module *> Modules,
                           const ProgramParts &Parts) {
  Solution S(Modules, Parts);
  std::vector<DraftFinding> Drafted = judgeAll(S);
  const Memory Held(S, S.Traced);
  rank(S, Held, Drafted);
  LimitWriter Limits(S, Held);

  ProgramReport Result;
  Result.AllFree = checkAllFreeMemory(S);
  Limits.summarize(Drafted, Result.Summary);
  DenseMap<const Hazard *, size_t> Indices;
  for (const DraftFinding &V : Drafted) {
    Indices[V.Of] = Result.Findings.size();
    ProgramFinding &Each =
        Result.Findings.emplace_back(place(S, *V.Of, V.Quoted));
    PlacedFinding &Seen = Each.Seen;
    Seen.Shown.Kind = V.Kind;
    Seen.Shown.Level = V.Level;
    Seen.IsSuppressed = V.described().Suppressed & bitOf(V.Kind);
    Seen.IsReported =
        !Seen.IsSuppressed && V.home().Settings.shows(V.Kind, V.Level);
    if (Seen.IsReported) {
      describe(S, V, Seen.Shown);
      Each.Breaks = Limits.limitOf(V);
    }
  }

  BufferLinks Links(S, Result.Findings, Indices);
  for (const Use &U : S.P.Uses)
    if ((U->For == Purpose::GpuCopy || U->For == Purpose::HostCopy) &&
        S.Net.contains(U.Size))
      Links.add(U);
  if (S.P.Parts[0].Data->Settings.KeepsLedger) {
    FoundHazards Hazards(Result.Findings.size());
    for (auto [At, Index] : Indices)
      Hazards[Index] = {At, Index < Drafted.size() ? &Drafted[Index] : nullptr};
    addProofs(S, Held, Limits, Hazards, Result);
  }
  Result.TermFacts = findTermFacts(S);
  for (const Program::Part &Part : S.P.Parts)
    Result.Summary.Files.push_back(Part.Data->Files[0]);
  Result.Summary.BoundNames = S.P.BoundNames;
  for (const Quantity &V : S.P.Quantities)
    if (V.Described && V.runs())
      Result.Live.push_back(placeOf(&V));
  return Result;
}

} // namespace alloclint
