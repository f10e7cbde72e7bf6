#include "checks/Sightings.h"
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

static std::vector<Verdict> judgeAll(Solution &S) {
  GpuData Data(S);
  Hashes Hashed(S);
  std::vector<Verdict> Verdicts = checkSizes(S, Data, Hashed), Others;
  Evidence Signs(S, Data, Verdicts);
  for (const Site &At : S.LaterSites) {
    if (Signs.isSize(At))
      continue;
    std::optional<Verdict> Index = checkIndex(S, At, Signs),
                           Launch = checkLaunch(S, At, Signs);
    if (!Index && !Launch)
      continue;
    Others.push_back(std::move(
        Index && (!Launch || Index->Level >= Launch->Level) ? *Index
                                                            : *Launch));
    if (Hashed.isHashedIndex(At))
      Others.back().takeForHash();
  }
  move(Others, std::back_inserter(Verdicts));
  return Verdicts;
}

static void describe(Solution &S, const Verdict &V, Finding &F) {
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

static Sighting sight(const Solution &S, const Site &At,
                      const Quantity *Quoted) {
  Sighting Result = {placeOf(Quoted), {}};
  Fault &Seen = Result.Seen;
  Seen.Shown.Where =
      Quoted->Home->locate(Quoted->Described->Where).value_or(Location());
  Seen.TakesRemedy = At.Kind != HazardKind::GridSide;
  Fault::View &Own =
      Seen.Views.emplace_back(Fault::View{S.P.positionOf(Quoted->Home), {}});
  for (const Quantity *Hazard : At.Hazards)
    Own.Hazards.push_back(Hazard->candidate());
  Result.IsDead = Quoted->In && !Quoted->In->IsReachable;
  if (Quoted->HasOpenType && Quoted->In)
    Result.Template = Quoted->In->Entry->Key;
  return Result;
}

namespace {

/// Ties each copy's sites to those that size the buffers it touches.
class BufferLinks {
public:
  BufferLinks(Solution &S, std::vector<Sighting> &Sightings,
              DenseMap<const Site *, size_t> &Indices)
      : S(S), Sightings(Sightings), Indices(Indices) {}

  void add(const Use &Copy);

private:
  size_t indexOf(const Site *At);
  void link(const Solution::SiteList &Copied, const Solution::SiteList &Sizing,
            bool IsCertain);

  Solution &S;
  std::vector<Sighting> &Sightings;
  DenseMap<const Site *, size_t> &Indices;
  DenseSet<std::pair<const Site *, const Site *>> Linked;
  DenseSet<std::pair<const void *, const void *>> Joined;
};

size_t BufferLinks::indexOf(const Site *At) {
  auto [Entry, IsNew] = Indices.try_emplace(At, Sightings.size());
  if (IsNew)
    Sightings.emplace_back(sight(S, *At, At->Primary)).IsChecked = false;
  return Entry->second;
}

void BufferLinks::add(const Use &Copy) {
  MapVector<const Solution::SiteList *, SmallSetVector<const Buffer *, 2>>
      Touched;
  for (const Touch &T : S.buffers().touchedBy(Copy))
    Touched[&S.sitesFeeding(Copy.Size, T.Calls)].insert(T.Of);
  for (const auto &[Copied, Buffers] : Touched)
    for (const Buffer *B : Buffers)
      // A copy has two ends. More buffers than that could not be told apart.
      link(*Copied, S.sitesSizing(*B), Buffers.size() <= 2);
}

void BufferLinks::link(const Solution::SiteList &Copied,
                       const Solution::SiteList &Sizing, bool IsCertain) {
  if (Copied.empty() || !Joined.insert({&Copied, &Sizing}).second)
    return;
  // A site that feeds both keeps the two alike, whether it is fixed or not.
  Solution::SiteList OnlySizing;
  std::set_difference(Sizing.begin(), Sizing.end(), Copied.begin(),
                      Copied.end(), std::back_inserter(OnlySizing));
  for (const Site *Sized : OnlySizing)
    for (const Site *At : Copied)
      if (Indices.contains(At) && Linked.insert({At, Sized}).second) {
        SourcePlace Where = Sightings[indexOf(Sized)].Where;
        Sightings[Indices.lookup(At)].Buffers.emplace_back(Where, IsCertain);
      }
}

} // namespace

/// Adds all that rests on the ledger.
static void addProofs(Solution &S, Ranking &Ranks, const SightedSites &Sites,
                      ProgramReport &Result) {
  Proofs Proved(S, Ranks.sizeThatFillsGpu());
  // A finding is a guess, which the proof overrules.
  if (S.P.IsAssumed && Proved.Open.empty())
    for (Sighting &Each : Result.Sightings)
      Each.Seen.IsReported &= Each.IsDead || Each.Template ||
                              Each.Seen.Shown.Level == Risk::Certain;
  std::vector<const DraftLimit *> Drafts;
  std::optional<uint64_t> Least;
  for (const Sighting &Each : Result.Sightings)
    if (const std::optional<uint64_t> Own = Each.Breaks.Shown.LargestEqual;
        Own && Each.Seen.IsReported && !Each.IsDead) {
      Drafts.push_back(&Each.Breaks);
      Least = std::min(*Own, Least.value_or(*Own));
    }
  const Proofs::FirstLimit First = Proved.findFirstLimit(Least);
  if (First.Largest && First.Breaks)
    Result.First = Ranks.limitOf(First, Drafts);
  addEntries(S, Proved, Sites, Result);
  if (!S.P.IsAssumed && !First.Largest && First.Breaks)
    Result.Summary.Doubts = {doubtAbout(*First.Breaks)};
}

ProgramReport checkProgram(ArrayRef<const Module *> Modules,
                           const ProgramParts &Parts) {
  Solution S(Modules, Parts);
  std::vector<Verdict> Verdicts = judgeAll(S);
  Ranking Ranks(S);
  Ranks.rank(Verdicts);

  ProgramReport Result;
  Result.AllFree = checkAllFreeMemory(S);
  Ranks.summarize(Verdicts, Result.Summary);
  DenseMap<const Site *, size_t> Indices;
  for (const Verdict &V : Verdicts) {
    Indices[V.Of] = Result.Sightings.size();
    Sighting &Each = Result.Sightings.emplace_back(sight(S, *V.Of, V.Quoted));
    Fault &Seen = Each.Seen;
    Seen.Shown.Kind = V.Kind;
    Seen.Shown.Level = V.Level;
    Seen.IsSuppressed = V.described().Suppressed & bitOf(V.Kind);
    Seen.IsReported =
        !Seen.IsSuppressed && V.home().Settings.shows(V.Kind, V.Level);
    if (Seen.IsReported) {
      describe(S, V, Seen.Shown);
      // The sizes come first among the verdicts.
      auto Size = V.Level > Risk::Low ? Indices.find(V.SizedBy) : Indices.end();
      bool Shares =
          Size != Indices.end() && Verdicts[Size->second].Level > Risk::Low;
      Each.Breaks = Ranks.limitOf(Shares ? Verdicts[Size->second] : V);
    }
  }

  BufferLinks Links(S, Result.Sightings, Indices);
  for (const Use &U : S.P.Uses)
    if ((U->For == Purpose::GpuCopy || U->For == Purpose::HostCopy) &&
        S.Net.contains(U.Size))
      Links.add(U);
  if (S.P.Parts[0].Data->Settings.KeepsLedger) {
    SightedSites Sites(Result.Sightings.size());
    for (auto [At, Index] : Indices)
      Sites[Index] = {At, Index < Verdicts.size() ? &Verdicts[Index] : nullptr};
    addProofs(S, Ranks, Sites, Result);
  }
  Result.TermFacts = findTermFacts(S);
  for (const Program::Part &Part : S.P.Parts)
    Result.Summary.Files.push_back(Part.Data->Files[0]);
  for (const InputVariable &Input : S.P.Inputs)
    if (Input.Assumed)
      Result.Summary.BoundNames.push_back(Input.Assumed->Name);
  for (const Quantity &V : S.P.Quantities)
    if (V.Described && (!V.In || V.In->IsReachable))
      Result.Live.push_back(placeOf(&V));
  return Result;
}

} // namespace alloclint
