#include "analysis/Link.h"
#include "analysis/link/AllFree.h"
#include "analysis/link/Buffers.h"
#include "analysis/link/Messages.h"
#include <cmath>
#include <map>

using namespace llvm;

namespace alloclint {
namespace {

Check checkOf(Purpose For) {
  switch (For) {
  case Purpose::GpuCopy:
  case Purpose::HostCopy:
  case Purpose::LoosePosition:
    return Check::Copy;
  case Purpose::HostAlloc:
  case Purpose::PlainHostAlloc:
    return Check::Host;
  default:
    return Check::Alloc;
  }
}

/// One place in the source, as each unit and instantiation sees it.
struct Place {
  SmallVector<const Network::Site *, 1> Sites;
  const Network::Site *Chosen = nullptr;
  std::optional<Finding> Reported;
  bool Suppressed = false;
};

void assignFixes(MutableArrayRef<Place> Places, ArrayRef<const Summary *> Units,
                 BufferTracker &Buffers, FixLevel Level, FixVeto Veto) {
  std::vector<SurveyedUnit> Surveys;
  DenseMap<const Summary *, unsigned> Indices;
  for (const Summary *Unit : Units)
    if (Unit->Graph) {
      Indices[Unit] = Surveys.size();
      Surveys.push_back({&Unit->Graph->Uses, Unit->Files, {0}});
    }
  std::vector<Cause> Causes(Places.size());
  DenseMap<unsigned, SmallVector<unsigned, 1>> ByNode;
  for (auto [Index, P, C] : enumerate(Places, Causes)) {
    for (const Network::Site *S : P.Sites) {
      C.Views.push_back({Indices[S->Unit], to_vector<2>((*S)->Hazards)});
      ByNode[S->Node].push_back(Index);
    }
    C.Where =
        locate(P.Sites[0]->Unit, (*P.Sites[0])->Where).value_or(Location());
    C.Reported = P.Reported ? &*P.Reported : nullptr;
    C.Suppressed = P.Suppressed;
  }
  for (auto [Index, P] : enumerate(Places))
    for (const Network::Site *S : P.Sites)
      for (unsigned Node : Buffers.copiesLimitedBy(S->Node))
        for (unsigned Copy : ByNode.lookup(Node))
          Causes[Copy].Buffers.push_back({static_cast<unsigned>(Index), true});
  planFixes(Causes, Surveys, Level, Veto);
  for (Cause &C : Causes)
    if (Finding *F = C.Reported)
      F->Message += (F->Level == Risk::Certain ? "" : "; " + C.Remedy) +
                    riskSuffix(F->Level);
}

/// What a site is reported as.
struct Verdict {
  /// Every purpose that it feeds and that is checked, the main one first.
  SmallVector<Purpose, 4> Feeds;
  Route Main;
  Risk Level = Risk::Low;
};

SmallVector<Purpose, 4> purposesFedBy(const Network::Site &S,
                                      const Reach &Paths) {
  const FlowGraph &Unit = *S.Unit->Graph;
  SmallVector<Purpose, 4> Feeds;
  for (unsigned Index = 0; Index < PurposeCount; ++Index) {
    auto For = static_cast<Purpose>(Index);
    bool Applies = For != Purpose::LibraryCount;
    if (For == Purpose::PlainHostAlloc || For == Purpose::HostCopy)
      Applies = Unit.UsesGpu;
    else if (For == Purpose::SharedMemory)
      Applies = S->Kind == FlowSite::Computed && S->Level > Risk::Low;
    if (Applies && Paths.reaches({S.Node}, For) &&
        (For < Purpose::SharedMemory || Feeds.empty()))
      Feeds.push_back(For);
  }
  // A buffer and the memset that clears it have one fault: its size.
  if (Feeds.size() > 1 && Feeds[0] == Purpose::HostCopy)
    std::swap(Feeds[0], Feeds[1]);
  erase_if(Feeds,
           [&](Purpose For) { return !(Unit.Enabled & bitOf(checkOf(For))); });
  return Feeds;
}

std::optional<Verdict> judge(const Network::Site &S, const Reach &Paths) {
  Verdict V = {purposesFedBy(S, Paths)};
  if (V.Feeds.empty())
    return std::nullopt;
  V.Main = Paths.shortest(S.Node, V.Feeds.front());
  V.Level = S->Level;
  if (V.Level == Risk::Certain)
    return V;
  // The bytes of one row, or of one item among many, are not the byte count.
  bool IsWhole = V.Main.By.Known != Scale::AtLeast &&
                 (*V.Main.To)->Counts != Measure::RowBytes;
  bool CountsBytes =
      IsWhole &&
      (S->HasSizeof ||
       (V.Main.By.Known != Scale::Unknown &&
        std::abs(V.Main.By.Factor * (*V.Main.To)->UnitBytes - 1) < 1e-9));
  if (V.Feeds.front() == Purpose::SharedMemory)
    V.Level = Risk::Low;
  else if (S->Held && CountsBytes)
    V.Level = Risk::High;
  return V;
}

Finding describe(const Network::Site &S, const Verdict &V, const Reach &Paths) {
  Finding F;
  F.Kind = checkOf(V.Feeds.front());
  F.Level = V.Level;
  F.Where = locate(S.Unit, S->Where).value_or(Location());
  F.End = locate(S.Unit, S->End).value_or(F.Where);
  F.Function = S->Function;
  F.Expression = S->Tokens;
  describeOverflow(F, *S.Data, V.Main);
  addRouteNotes(F, V.Main);
  for (const Route &Other : Paths.nearby(S.Node, V.Feeds))
    addRouteNotes(F, Other);
  for (const Remark &Other : S->Also)
    addNote(F, Note::Advice, S.Unit, Other);
  return F;
}

/// Reports a cause as the view of it that matters most.
void decide(Place &C, const Reach &Paths) {
  std::optional<Verdict> Best;
  auto Rank = [](const Verdict &V) {
    return std::pair(checkOf(V.Feeds.front()), -static_cast<int>(V.Level));
  };
  for (const Network::Site *S : C.Sites)
    if (std::optional<Verdict> V = judge(*S, Paths);
        V && (!Best || Rank(*V) < Rank(*Best))) {
      Best = std::move(V);
      C.Chosen = S;
    }
  if (!Best)
    return;
  Check Kind = checkOf(Best->Feeds.front());
  C.Suppressed = (*C.Chosen)->Suppressed & bitOf(Kind);
  if (!C.Suppressed &&
      Best->Level >=
          C.Chosen->Unit->Graph->MinimumRisk[static_cast<size_t>(Kind)])
    C.Reported = describe(*C.Chosen, *Best, Paths);
}

} // namespace

std::vector<Finding> link(ArrayRef<const Summary *> Units, FixVeto Veto,
                          FixLevel Level) {
  Network Net(Units);
  Reach Paths(Net);
  for (unsigned Index = 0; Index < PurposeCount; ++Index)
    if (auto For = static_cast<Purpose>(Index); For != Purpose::HostCopy)
      Paths.solve(For);
  BufferTracker Buffers(Net, Paths);
  DenseSet<unsigned> Suspect = Buffers.sizesUsedWithSuspectBuffers();
  Paths.solve(Purpose::HostCopy,
              [&](const Network::Sink &S) { return Suspect.contains(S.Node); });

  std::map<std::pair<StringRef, unsigned>, Place> ByPlace;
  for (const Network::Site &S : Net.Sites)
    if (S->Kind != FlowSite::AllFree)
      ByPlace[{S.Unit->Files[S->Where.File], S->Where.Offset}].Sites.push_back(
          &S);
  std::vector<Place> Causes;
  for (auto &Entry : ByPlace)
    decide(Causes.emplace_back(std::move(Entry.second)), Paths);
  assignFixes(Causes, Units, Buffers, Level, Veto);

  std::vector<Finding> Findings;
  for (Place &C : Causes)
    if (C.Reported)
      Findings.push_back(std::move(*C.Reported));
  findAllFreeMemory(Net, Paths, Findings);
  llvm::sort(Findings, [](const Finding &A, const Finding &B) {
    return std::tie(A.Where.File, A.Where.Offset, A.Kind) <
           std::tie(B.Where.File, B.Where.Offset, B.Kind);
  });
  return Findings;
}

} // namespace alloclint
