#include "solve/Relevance.h"
#include "solve/ExactRuns.h"
#include "solve/Feeders.h"
#include "solve/Steps.h"
#include <numeric>

using namespace llvm;

namespace alloclint {

/// Whether a user can make V another number.
static bool isVariable(const Quantity *V) {
  return V->Holds || (isUnknown(*V) && V->Enters != InputOrigin::Hardware);
}

Relevance::Relevance(const Program &P, SmallRuns &Small) : P(P) {
  std::vector<const Quantity *> Sinks =
                                    sinksOf(P, [](Purpose) { return true; }),
                                Tested;
  for (const Program::Part &Part : P.Parts)
    for (const LaunchEntry &Launch : Part.Data->Launches)
      for (unsigned Side : Launch.Sides)
        Sinks.push_back(Part.Nodes[Side]);
  for (const Test &T : P.AllTests)
    Tested.insert(Tested.end(), {T.Left, T.Right});
  ReachesSink = feedersOf(P, Sinks);
  ReachesTest = feedersOf(P, Tested);
  findUsers();
  findAllocations();
  findGrowing(Small);
}

void Relevance::findUsers() {
  First.resize(P.Quantities.size() + 1);
  for (const Quantity &V : P.Quantities)
    forEachFeeder(&V, [&](const Quantity *Feeder) { ++First[Feeder->Id]; });
  std::partial_sum(First.begin(), First.end(), First.begin());
  Users.resize(First.back());
  for (const Quantity &V : P.Quantities)
    forEachFeeder(
        &V, [&](const Quantity *Feeder) { Users[--First[Feeder->Id]] = &V; });
}

BitVector Relevance::fedBy(ArrayRef<const Quantity *> Roots,
                           FeederFilter Follows) const {
  BitVector Marked(P.Quantities.size());
  for (SmallVector<const Quantity *> Work(Roots); !Work.empty();)
    if (const Quantity *V = Work.pop_back_val(); !Marked[V->Id]) {
      Marked.set(V->Id);
      copy_if(usersOf(V), std::back_inserter(Work), [&](const Quantity *User) {
        return !Follows || Follows(User, V);
      });
    }
  return Marked;
}

/// Goes back from each allocation to its inputs, the GPU's first, and then on
/// to all that those feed.
void Relevance::findAllocations() {
  Allocations.resize(P.Quantities.size());
  BitVector Seen(P.Quantities.size());
  std::vector<const Quantity *> Fed;
  for (bool OnGpu : {true, false})
    for (const Use &U : P.Uses) {
      if (!isAllocation(U->For) || isGpuAllocation(U->For) != OnGpu ||
          (U.In && !U.In->IsReachable))
        continue;
      for (SmallVector<const Quantity *> Work = {U.Size}; !Work.empty();) {
        const Quantity *V = Work.pop_back_val();
        if (Seen[V->Id])
          continue;
        Seen.set(V->Id);
        if (isVariable(V) && !V->IsMemory) {
          Allocations[V->Id] = &U;
          Fed.push_back(V);
        }
        forEachFeeder(V,
                      [&](const Quantity *Feeder) { Work.push_back(Feeder); });
      }
    }
  for (size_t Next = 0; Next < Fed.size(); ++Next)
    for (const Quantity *User : usersOf(Fed[Next]))
      if (!Allocations[User->Id] &&
          !(User->IsMemory && User->Kind == Op::Cell)) {
        Allocations[User->Id] = Allocations[Fed[Next]->Id];
        Fed.push_back(User);
      }
}

void Relevance::findGrowing(SmallRuns &Small) {
  std::vector<const Quantity *> Roots, Elements;
  DenseMap<const Procedure *, const Use *> ByFunction;
  for (const Quantity &V : P.Quantities)
    if (Allocations[V.Id] && V.In)
      ByFunction.try_emplace(V.In, Allocations[V.Id]);
  for (const Quantity &V : P.Quantities) {
    // A counter grows with the rounds of its loop, which may be any loop.
    const bool Counts = isStep(V) && !V.isProduct() && Small.Known.isCyclic(&V);
    if (Counts && !Allocations[V.Id])
      Allocations[V.Id] = ByFunction.lookup(V.In);
    // A size may come back as the length of a container, or be read a second
    // time.
    const bool MayBeSize = V.Holds || V.IsParsed ||
                           (V.Kind == Op::Known && V.Means == Meaning::Length);
    if (Counts || MayBeSize || (isVariable(&V) && Small.Sizing[V.Id]) ||
        V.IsPublicSide)
      Roots.push_back(&V);
    // The graph does not keep the stores of floating-point elements.
    if (V.Kind == Op::Cell && V.IsMemory && V.Type.Bits)
      (V.Type.Floating ? Roots : Elements).push_back(&V);
  }
  Grows = fedBy(Roots);
  // Any pointer may read what another has stored.
  if (any_of(P.Quantities, [&](const Quantity &V) {
        return V.IsMemory && V.Kind == Op::Copy && V.Type.isInteger() &&
               Grows[V.Id];
      }))
    Grows |= fedBy(Elements);
}

const Use *Relevance::allocationFor(const Quantity *V) const {
  return Allocations[V->Id];
}

} // namespace alloclint
