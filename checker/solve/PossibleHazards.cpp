#include "solve/PossibleHazards.h"
#include "solve/Dataflow.h"
#include "solve/ExactRuns.h"
#include "solve/Hazards.h"
#include "solve/Judge.h"
#include "solve/LikelyRuns.h"
#include "solve/Steps.h"

using namespace llvm;

namespace alloclint {

/// The nodes that an entry of the ledger may be about.
static BitVector findUnproved(const Program &P) {
  BitVector Unproved(P.Quantities.size());
  Ranges Known(P, AnyLinkedRuns());
  for (const Quantity &V : P.Quantities)
    if ((isStep(V) || isRounding(V)) &&
        (!fits(&V, Known) ||
         (!V.Type.Signed && V.isNarrow() && Known.uncut(&V).Lo < 0)))
      Unproved.set(V.Id);
  for (const InputVariable &Input : P.Inputs) {
    const Quantity *Reader = Input.Reader;
    if (!Reader || !Reader->isNarrow() ||
        (!Input.Assumed &&
         (Input.Origin == InputOrigin::Parameter ||
          Input.Origin == InputOrigin::Unknown) &&
         !Reader->IsParsed))
      continue;
    if (Reader->Written && (Reader->IsParsed || isStep(*Reader)))
      Unproved.set(Reader->Id);
    else if (!Input.Reads.empty())
      Unproved.set(Input.Reads.front()->Id);
  }
  return Unproved;
}

PossibleHazards findPossibleHazards(const Module &M, bool IsFragment) {
  Program P(&M, {{0}, 1, IsFragment || !M.HasMain, IsFragment});
  Ranges AsWritten(P, LikelyRuns(LikelyRuns::AsWritten)),
      Repaired(P, LikelyRuns(IsFragment ? LikelyRuns::RepairedAnywhere
                                        : LikelyRuns::Repaired));
  Dataflow Values(P, AsWritten);
  addCapacityUses(P, Values, AsWritten);

  const std::vector<Quantity *> &Nodes = P.Parts[0].Nodes;
  std::vector<const Quantity *> Ends;
  Ends.reserve(P.Uses.size());
  for (const Use &U : P.Uses)
    Ends.push_back(U.Size);
  const BitVector Useful = Values.sources(Ends);
  for (const CellSymbol &S : M.Symbols)
    if (IsFragment && S.Leaves)
      Ends.push_back(Nodes[S.Node]);
  const BitVector MayMatter = Values.sources(Ends);
  const BitVector Unproved =
      M.Settings.KeepsLedger ? findUnproved(P) : BitVector(P.Quantities.size());

  PossibleHazards Result;
  Judge Strict(P, AsWritten), Foreseeing(P, Repaired);
  for (auto [Index, V] : enumerate(Nodes)) {
    const auto Node = static_cast<unsigned>(Index);
    if (Useful[V->Id])
      Result.Useful.push_back(Node);
    std::optional<HazardKind> Kind =
        MayMatter[V->Id] ? Foreseeing.hazardOf(V) : std::nullopt;
    if (MayMatter[V->Id] && !Kind)
      Kind = Strict.hazardOf(V);
    if (Kind)
      Result.Hazards.push_back({Node, *Kind, true, false});
    else if (Unproved[V->Id])
      Result.Hazards.push_back({Node, kindOf(*V), false, !V->isNarrow()});
  }
  return Result;
}

} // namespace alloclint
