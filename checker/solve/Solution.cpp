#include "solve/Solution.h"
#include "solve/ExactRuns.h"
#include "solve/LikelyRuns.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

Solution::Solution(ArrayRef<const Module *> All, const ProgramParts &Parts)
    : P(All, Parts), AsWritten(P, LikelyRuns(LikelyRuns::AsWritten)),
      Repaired(P, LikelyRuns(LikelyRuns::Repaired)), Small(P),
      AnyRun(P, ExactRuns(&Small)), Values(P, AsWritten),
      WrittenFactors(AsWritten), RepairedFactors(Repaired),
      Hazards(findHazards(P, AsWritten)),
      LaterHazards(findHazards(P, Repaired)),
      Net(P, Values, AsWritten, prepareNetwork()), Paths(P, Net), Pointers(P),
      Traced(P, Pointers, AsWritten, Repaired, /*NamesConstants=*/false) {
  for (const Hazard &S : Hazards)
    HazardAt[S.Primary] = &S;
  for (unsigned For = 0; For < PurposeCount; ++For)
    Paths.solve(static_cast<Purpose>(For),
                [&](const Use &U) { return counts(U); });
}

/// Adds the last sinks, and returns the values whose way to a sink matters.
std::vector<const Quantity *> Solution::prepareNetwork() {
  addCapacityUses(P, Values, AsWritten);
  std::vector<const Quantity *> Starts;
  for (const Hazard &S : concat<const Hazard>(Hazards, LaterHazards))
    Starts.push_back(S.Primary);
  for (const Program::Part &Part : P.Parts)
    for (const Description &Query : Part.Data->MemoryQueries) {
      MemoryQueries.emplace_back(Part.Nodes[Query.Node], &Query);
      Starts.push_back(Part.Nodes[Query.Node]);
    }
  return Starts;
}

/// A plain memcpy matters only if its buffer's own size has a hazard, and a
/// subscript only if its buffer may be more than a local or shared array.
bool Solution::counts(const Use &U) {
  if (U->For == Purpose::HostCopy)
    return any_of(buffers().touchedBy(U), [&](const Touch &T) {
      return !hazardsSizing(*T.Of).empty();
    });
  return U->For != Purpose::Subscript || !buffers().touchesOnlyArrays(U);
}

const Buffers &Solution::buffers() {
  return Objects ? *Objects
                 : Objects.emplace(
                       P, Pointers,
                       [&](const Quantity *Size, const CallChain &Calls) {
                         return Traced.needsCaller(Size, Calls);
                       });
}

Solution::HazardList Solution::searchHazards(const Quantity *Size,
                                             const CallChain &Calls) {
  HazardList Found;
  for (const Quantity *Start : Net.startsFeeding(Size, Calls))
    if (const Hazard *S = HazardAt.lookup(Start);
        S && S->Primary->isOperation())
      Found.push_back(S);
  return Found;
}

const Solution::HazardList &Solution::hazardsFeeding(const Quantity *Size,
                                                     const CallChain &Calls) {
  const HazardList *&Known = Feeding[{Size->Id, Calls}];
  if (Known)
    return *Known;
  HazardList Found = searchHazards(Size, Calls);
  sort(Found);
  Known = &*Lists.insert(std::move(Found)).first;
  return *Known;
}

const Solution::HazardList &Solution::hazardsSizing(const Buffer &B) {
  const HazardList *&Known = Sizing[&B];
  if (!Known)
    Known = &hazardsFeeding(B.Allocation->Size, B.Calls);
  return *Known;
}

const Solution::HazardList &Solution::hazardsSizingInOrder(const Buffer &B) {
  auto [Entry, IsNew] = SizingInOrder.try_emplace(&B);
  if (IsNew)
    Entry->second = searchHazards(B.Allocation->Size, B.Calls);
  return Entry->second;
}

} // namespace alloclint
