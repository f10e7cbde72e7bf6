#include "solve/Reach.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

static constexpr size_t MaxSteps = 8, MaxRoutes = 32, MaxVisits = 512;

Route Route::then(const Network::Edge &E) const {
  Route Longer = *this;
  Longer.By = By.then(E.By);
  Longer.AsLimit |= E.IsLimit;
  if (E.Said && Steps.size() < MaxSteps)
    Longer.Steps.push_back(E.Said);
  return Longer;
}

void Reach::solve(Purpose For, function_ref<bool(const Use &)> Counts) {
  DenseMap<unsigned, Hop> &Found = Hops[static_cast<size_t>(For)];
  std::vector<Visit> Work;
  auto Add = [&](Visit At, const Hop &H) {
    if (Found.try_emplace(At.key(), H).second)
      Work.push_back(At);
  };
  for (auto [Index, U] : enumerate(P.Uses))
    if (U->For == For && Net.contains(U.Size) && Counts(U)) {
      Counted.insert(&U);
      for (bool Inside : {false, true})
        Add({U.Size, Inside}, {NoIndex, static_cast<unsigned>(Index)});
    }
  for (size_t Next = 0; Next < Work.size(); ++Next) {
    Visit At = Work[Next];
    Hop Rest = Found.lookup(At.key());
    for (unsigned Index : Net.in(At.At))
      for (bool Inside : {false, true}) {
        const Network::Edge &E = Net.Edges[Index];
        std::optional<Visit> To = Network::advance({E.From, Inside}, E);
        if (To && To->Inside == At.Inside && (!E.IsLimit || isIndexing(For)))
          Add({E.From, Inside}, {Index, Rest.Sink, At, E.By.then(Rest.By)});
      }
  }
}

bool Reach::path(const Quantity *From, Purpose For,
                 std::vector<const Network::Edge *> &Edges) const {
  const DenseMap<unsigned, Hop> &Found = Hops[static_cast<size_t>(For)];
  Hop H = Found.lookup(Visit{From}.key());
  for (; H.Edge != NoIndex && Edges.size() < MaxVisits;
       H = Found.lookup(H.Next.key()))
    Edges.push_back(&Net.Edges[H.Edge]);
  return H.Edge == NoIndex;
}

Route Reach::shortest(const Quantity *From, Purpose For) const {
  std::vector<const Network::Edge *> Edges;
  path(From, For, Edges);
  Route Result;
  for (const Network::Edge *E : Edges)
    Result = Result.then(*E);
  Hop First = Hops[static_cast<size_t>(For)].lookup(Visit{From}.key());
  Result.To = &P.Uses[First.Sink];
  Result.By = First.By;
  return Result;
}

std::vector<Route> Reach::nearby(const Quantity *From,
                                 ArrayRef<Purpose> For) const {
  std::vector<Route> Routes;
  std::deque<std::pair<Visit, Route>> Work = {{{From}, {}}};
  DenseSet<unsigned> Seen = {Visit{From}.key()};
  bool FollowsLimits = all_of(For, isIndexing);
  for (size_t Budget = MaxVisits; !Work.empty() && Routes.size() < MaxRoutes;
       Work.pop_front()) {
    const auto &[At, SoFar] = Work.front();
    for (unsigned Index : Net.usesOf(At.At).take_front(MaxVisits))
      if (const Use &U = P.Uses[Index];
          is_contained(For, U->For) && Counted.contains(&U))
        Routes.emplace_back(SoFar).To = &U;
    for (unsigned Index : Net.out(At.At).take_front(Budget)) {
      --Budget;
      const Network::Edge &E = Net.Edges[Index];
      std::optional<Visit> To = Network::advance(At, E);
      if (To && (!E.IsLimit || FollowsLimits) &&
          any_of(For, [&](Purpose Each) { return reaches(*To, Each); }) &&
          Seen.insert(To->key()).second)
        Work.emplace_back(*To, SoFar.then(E));
    }
  }
  return Routes;
}

} // namespace alloclint
