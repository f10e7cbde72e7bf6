#include "solve/Solution.h"
#include "solve/ExactRuns.h"
#include "solve/LikelyRuns.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

Solution::Solution(ArrayRef<const Module *> All, const ProgramParts &Parts)
    : P(All, Parts), AsWritten(P, LikelyRuns(LikelyRuns::AsWritten)),
      Repaired(P, LikelyRuns(LikelyRuns::Repaired)), Small(P),
      AnyRun(P, ExactRuns(&Small)), Values(P, AsWritten), Strict(P, AsWritten),
      Foreseeing(P, Repaired), Sites(Strict.findSites()),
      LaterSites(Foreseeing.findSites()),
      Net(P, Values, AsWritten, prepareNetwork()), Paths(P, Net),
      Traced(AsWritten, /*NamesConstants=*/false) {
  for (const Site &S : Sites)
    SiteAt[S.Primary] = &S;
  for (unsigned For = 0; For < PurposeCount; ++For)
    Paths.solve(static_cast<Purpose>(For),
                [&](const Use &U) { return counts(U); });
}

/// Adds the last sinks, and returns the values whose way to a sink matters.
std::vector<const Quantity *> Solution::prepareNetwork() {
  addCapacityUses(P, Values, AsWritten);
  std::vector<const Quantity *> Starts;
  for (const Site &S : concat<const Site>(Sites, LaterSites))
    Starts.push_back(S.Primary);
  for (const Program::Part &Part : P.Parts)
    for (const Description &Query : Part.Data->MemoryQueries) {
      MemoryQueries.emplace_back(Part.Nodes[Query.Node], &Query);
      Starts.push_back(Part.Nodes[Query.Node]);
    }
  return Starts;
}

/// A plain memcpy matters only if its buffer's own size is at fault, and a
/// subscript only if its buffer may be more than a local or shared array.
bool Solution::counts(const Use &U) {
  if (U->For == Purpose::HostCopy)
    return any_of(buffers().touchedBy(U),
                  [&](const Touch &T) { return !sitesSizing(*T.Of).empty(); });
  return U->For != Purpose::Subscript || !buffers().touchesArray(U) ||
         buffers().touchesForeign(U) || !buffers().touchedBy(U).empty();
}

const Buffers &Solution::buffers() {
  return Objects ? *Objects
                 : Objects.emplace(
                       P, [&](const Quantity *Size, const CallChain &Calls) {
                         return Traced.needsCaller(Size, Calls);
                       });
}

Solution::SiteList Solution::searchSites(const Quantity *Size,
                                         const CallChain &Calls) {
  SiteList Found;
  for (const Quantity *Start : Net.startsFeeding(Size, Calls))
    if (const Site *S = SiteAt.lookup(Start); S && S->Primary->isOperation())
      Found.push_back(S);
  return Found;
}

const Solution::SiteList &Solution::sitesFeeding(const Quantity *Size,
                                                 const CallChain &Calls) {
  const SiteList *&Known = Feeding[{Size->Id, Calls}];
  if (Known)
    return *Known;
  SiteList Found = searchSites(Size, Calls);
  sort(Found);
  Known = &*Lists.insert(std::move(Found)).first;
  return *Known;
}

const Solution::SiteList &Solution::sitesSizing(const Buffer &B) {
  const SiteList *&Known = Sizing[&B];
  if (!Known)
    Known = &sitesFeeding(B.Allocation->Size, B.Calls);
  return *Known;
}

const Solution::SiteList &Solution::sitesSizingInOrder(const Buffer &B) {
  auto [Entry, IsNew] = SizingInOrder.try_emplace(&B);
  if (IsNew)
    Entry->second = searchSites(B.Allocation->Size, B.Calls);
  return Entry->second;
}

} // namespace alloclint
