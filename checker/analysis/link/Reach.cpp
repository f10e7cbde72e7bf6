#include "analysis/link/Reach.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>

using namespace llvm;

namespace alloclint {

static constexpr size_t MaxSteps = 8, MaxRoutes = 32, MaxVisits = 512;

void Reach::solve(Purpose For,
                  function_ref<bool(const Network::Sink &)> Counts) {
  DenseMap<unsigned, Hop> &Found = Hops[static_cast<size_t>(For)];
  std::vector<Visit> Work;
  auto Add = [&](Visit At, const Hop &H) {
    if (Found.try_emplace(At.key(), H).second)
      Work.push_back(At);
  };
  for (auto [Index, S] : enumerate(Net.Sinks))
    if (S->For == For && (!Counts || Counts(S)))
      for (bool Inside : {false, true})
        Add({S.Node, Inside}, {NoIndex, static_cast<unsigned>(Index)});
  for (size_t Next = 0; Next < Work.size(); ++Next) {
    Visit At = Work[Next];
    Hop Rest = Found.lookup(At.key());
    for (unsigned Index : Net.In[At.Node])
      for (bool Inside : {false, true}) {
        const Network::Edge &E = Net.Edges[Index];
        std::optional<Visit> To = Net.advance({E.From, Inside}, E);
        if (To && To->Inside == At.Inside)
          Add({E.From, Inside}, {Index, Rest.Sink, At, E.By.then(Rest.By)});
      }
  }
}

bool Reach::reachesAllocation(Visit From) const {
  return reaches(From, Purpose::DeviceAlloc) ||
         reaches(From, Purpose::OtherGpuAlloc) ||
         reaches(From, Purpose::HostAlloc) ||
         reaches(From, Purpose::PlainHostAlloc);
}

Route extended(Route R, const Network::Edge &E) {
  R.By = R.By.then(E.By);
  if (E.step() && R.Steps.size() < MaxSteps)
    R.Steps.push_back(&E);
  return R;
}

Route Reach::shortest(unsigned Node, Purpose For) const {
  const DenseMap<unsigned, Hop> &Found = Hops[static_cast<size_t>(For)];
  Hop First = Found.lookup(Visit{Node}.key()), H = First;
  Route Result;
  for (size_t Count = 0;
       H.Edge != NoIndex && Count < MaxVisits && Result.Steps.size() < MaxSteps;
       ++Count, H = Found.lookup(H.Next.key()))
    Result = extended(std::move(Result), Net.Edges[H.Edge]);
  Result.To = &Net.Sinks[First.Sink];
  Result.By = First.By;
  return Result;
}

std::vector<Route> Reach::nearby(unsigned Node, ArrayRef<Purpose> For) const {
  std::vector<Route> Routes;
  std::deque<std::pair<Visit, Route>> Work = {{{Node}, {}}};
  DenseSet<unsigned> Seen = {Visit{Node}.key()};
  for (size_t Budget = MaxVisits; !Work.empty() && Routes.size() < MaxRoutes;
       Work.pop_front()) {
    const auto &[At, SoFar] = Work.front();
    for (unsigned Index : Net.SinksAt.lookup(At.Node)) {
      Purpose Its = Net.Sinks[Index]->For;
      if (is_contained(For, Its) && reaches(At, Its))
        Routes.emplace_back(SoFar).To = &Net.Sinks[Index];
    }
    for (unsigned Index : ArrayRef(Net.Out[At.Node]).take_front(Budget)) {
      --Budget;
      std::optional<Visit> To = Net.advance(At, Net.Edges[Index]);
      if (To && any_of(For, [&](Purpose P) { return reaches(*To, P); }) &&
          Seen.insert(To->key()).second)
        Work.emplace_back(*To, extended(SoFar, Net.Edges[Index]));
    }
  }
  return Routes;
}

} // namespace alloclint
