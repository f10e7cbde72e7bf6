#include "solve/Buffers.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

/// How many wrappers deep an allocation is told apart by its callers.
static constexpr size_t MaxWrappers = 3;
/// A use that may touch more buffers than this is judged by the first ones.
static constexpr size_t MaxTouches = 256;
/// All searches together take at most this many steps for each value of the
/// program. After that, each takes only a few.
static constexpr size_t StepsPerValue = 8, FreeSteps = size_t{1} << 23,
                        FewSteps = 64;
/// A state that is new, or a use that is found, counts as this many steps.
static constexpr size_t NewStateCost = 8;

Buffers::Buffers(const Program &P, PointerGraph &Graph, Question NeedsCaller)
    : Graph(Graph), Budget(FreeSteps + StepsPerValue * P.Quantities.size()) {
  OfArrays = Graph.usesFrom(Graph.Arrays);
  OfForeign = Graph.usesFrom(Graph.Foreign);
  for (auto [Allocation, Holder] : Graph.Allocations)
    if (!Allocation->In || Allocation->In->IsReachable ||
        !Allocation->In->Entry->IsForeign)
      follow({Allocation, {}}, Graph.start(Holder), {}, NeedsCaller);
}

ArrayRef<Touch> Buffers::touchedBy(const Use &U) const {
  auto Entry = Touches.find(&U);
  return Entry == Touches.end() ? ArrayRef<Touch>() : ArrayRef(Entry->second);
}

bool Buffers::knowsAll(const Use &U) const {
  return Budget && !Graph.isExhausted() && touchedBy(U).size() < MaxTouches;
}

void Buffers::explore(ArrayRef<unsigned> Starts, size_t Left,
                      std::vector<Found> &Uses, Exits *Stops) {
  ++Searches;
  std::vector<unsigned> Work;
  auto Add = [&](unsigned State) {
    Seen.resize(Graph.states());
    if (std::exchange(Seen[State], Searches) != Searches)
      Work.push_back(State);
  };
  for_each(Starts, Add);
  for (size_t Next = 0; Next < Work.size() && (Budget || Next < FewSteps);
       ++Next) {
    unsigned State = Work[Next];
    for (const Use *U : Graph.uses(State))
      Uses.push_back({U, Graph.calls(State), Left});
    size_t Before = Graph.states();
    ArrayRef<PointerGraph::Step> Steps = Graph.steps(State);
    Budget -= std::min(Budget, Steps.size() +
                                   NewStateCost * (Graph.states() - Before +
                                                   Graph.uses(State).size()));
    for (PointerGraph::Step S : Steps)
      if (S.Leaves && Stops)
        (*Stops)[S.Leaves].push_back(S.To);
      else if (Budget || Work.size() < FewSteps)
        Add(S.To);
  }
}

void Buffers::follow(Buffer SoFar, ArrayRef<unsigned> Starts,
                     std::vector<Found> Uses, Question NeedsCaller) {
  // A caller has a better name for it than a wrapper's own variable.
  BufferName Own = Graph.nameOf(Starts.front());
  Own.ElementBytes = SoFar.Named.ElementBytes > 1 || Own.ElementBytes == 0
                         ? SoFar.Named.ElementBytes
                         : Own.ElementBytes;
  if (!SoFar.Named.Lasts && (!Own.Name.empty() || SoFar.Named.Name.empty()))
    SoFar.Named = Own;
  size_t Depth = SoFar.Calls.size();
  const Procedure *In =
      Depth ? SoFar.Calls.back()->Caller : SoFar.Allocation->In;
  bool Splits =
      Depth < MaxWrappers && NeedsCaller(SoFar.Allocation->Size, SoFar.Calls);
  Exits Returns;
  explore(Starts, Depth, Uses, Splits ? &Returns : nullptr);

  // By way of a global, the pointer may leave other functions too.
  std::vector<unsigned> Elsewhere;
  Returns.remove_if([&](const auto &Entry) {
    if (Entry.first->Callee != In)
      append_range(Elsewhere, Entry.second);
    return Entry.first->Callee != In;
  });
  explore(Elsewhere, MaxWrappers, Uses, nullptr);

  for (const auto &[Call, States] : Returns) {
    Buffer Outer = SoFar;
    Outer.Calls.push_back(Call);
    follow(Outer, States, Budget ? Uses : std::vector<Found>(), NeedsCaller);
  }
  if (!Returns.empty())
    return;
  const Buffer &Whole = All.emplace_back(SoFar);
  Budget -= std::min(Budget, Uses.size());
  for (Found &Each : Uses) {
    std::vector<Touch> &Known = Touches[Each.By];
    if (Known.size() == MaxTouches)
      continue;
    append_range(Each.Calls,
                 drop_begin(Whole.Calls, std::min(Each.Left, Depth)));
    Known.push_back({&Whole, std::move(Each.Calls)});
  }
}

} // namespace alloclint
