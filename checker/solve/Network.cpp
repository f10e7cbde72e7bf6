#include "solve/Network.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace alloclint {

/// How far back from one size its hazards are looked for, and how many of them.
static constexpr size_t MaxFeedingSteps = 2048, MaxFeedingHazards = 64;

Network::Network(const Program &P, const Dataflow &Values, Ranges &R,
                 ArrayRef<const Quantity *> Starts)
    : IsStart(Starts.begin(), Starts.end()) {
  std::vector<const Quantity *> Sizes;
  Sizes.reserve(P.Uses.size());
  for (const Use &U : P.Uses)
    Sizes.push_back(U.Size);
  BitVector Useful = Values.sources(Sizes);
  Kept = Values.targets(Starts,
                        [&](Dataflow::User By) { return Useful[By.Of->Id]; });
  Kept &= Useful;

  for (unsigned Id : Kept.set_bits()) {
    const Quantity *V = &P.Quantities[Id];
    for (auto [Index, Operand] : enumerate(V->Operands))
      if (std::optional<Scale> By =
              contains(Operand) ? scaleOf(V, Index, R) : std::nullopt)
        addEdge({Operand, V, *By, V->Crosses, V->Step ? V : nullptr,
                 isUpperLimit(V, Index)});
  }
  for (auto [Index, U] : enumerate(P.Uses))
    if (contains(U.Size))
      UsesAt[U.Size].push_back(Index);
  addCallShortcuts();
  for (auto [Index, E] : enumerate(Edges))
    if (E.From->Crosses == Crossing::Into && E.From->Call)
      Passed[{E.To, E.From->Call}].push_back(Index);
}

void Network::addEdge(const Edge &E) {
  Out[E.From].push_back(Edges.size());
  In[E.To].push_back(Edges.size());
  Edges.push_back(E);
}

std::optional<Visit> Network::advance(Visit From, const Edge &E) {
  if (E.Crosses == Crossing::OutOf && From.Inside)
    return std::nullopt;
  return Visit{E.To,
               !E.To->Shared && (From.Inside || E.Crosses == Crossing::Into)};
}

/// Where an argument reaches its callee's result, joins it straight to what
/// that one call receives. These are the summary edges of program slicing.
void Network::addCallShortcuts() {
  /// At reaches Exit, a function's result, without leaving the function.
  struct Reached {
    const Quantity *Exit, *At;
    Scale By;
  };
  std::vector<Reached> Work;
  DenseSet<std::pair<const Quantity *, const Quantity *>> Seen, Added;
  DenseMap<const Quantity *, SmallVector<Reached, 1>> ReachedAt;
  auto Reach = [&](const Reached &R) {
    if (!R.At->Shared && Seen.insert({R.Exit, R.At}).second)
      Work.push_back(R);
  };

  DenseMap<std::pair<const Quantity *, const Invocation *>,
           SmallVector<const Quantity *, 1>>
      Receivers;
  for (const Edge &E : Edges)
    if (E.Crosses == Crossing::OutOf) {
      Receivers[{E.From, E.To->Call}].push_back(E.To);
      Reach({E.From, E.From, {}});
    }
  for (size_t Next = 0; Next < Work.size(); ++Next) {
    Reached R = Work[Next];
    ReachedAt[R.At].push_back(R);
    for (unsigned Index : Indices(in(R.At))) {
      Edge E = Edges[Index];
      E.By = E.By.then(R.By);
      if (E.Crosses == Crossing::Local && !E.IsLimit)
        Reach({R.Exit, E.From, E.By});
      if (E.Crosses != Crossing::Into)
        continue;
      E.Crosses = Crossing::Local;
      for (const Quantity *Receiver : Receivers.lookup({R.Exit, R.At->Call})) {
        if (!Added.insert({E.From, Receiver}).second)
          continue;
        E.To = Receiver;
        addEdge(E);
        for (const Reached &Earlier : ReachedAt.lookup(Receiver))
          Reach({Earlier.Exit, E.From, E.By.then(Earlier.By)});
      }
    }
  }
}

std::vector<const Quantity *> Network::startsFeeding(const Quantity *V,
                                                     const CallChain &Calls) {
  const std::vector<const Quantity *> Found = searchBack(V, Calls, false);
  return SetVector<const Quantity *, std::vector<const Quantity *>>(
             Found.begin(), Found.end())
      .takeVector();
}

std::vector<const Quantity *> Network::searchBack(const Quantity *V,
                                                  const CallChain &Calls,
                                                  bool CrossesShared) {
  std::vector<const Quantity *> Found, BehindShared;
  // Depth counts the calls that the path has left. Inside a callee whose result
  // it follows, it leaves by none: the shortcuts stand for the arguments.
  constexpr unsigned InCallee = NoIndex;
  std::vector<std::pair<const Quantity *, unsigned>> Work = {{V, 0}};
  DenseSet<std::pair<const Quantity *, unsigned>> Seen;
  for (size_t Next = 0; Next < std::min(Work.size(), MaxFeedingSteps) &&
                        Found.size() + BehindShared.size() < MaxFeedingHazards;
       ++Next) {
    auto [At, Depth] = Work[Next];
    // What sizes one object of a container class says nothing of another.
    if (At->IsContainerLength)
      continue;
    if (At->Shared && !CrossesShared) {
      auto [Entry, IsNew] = FeedingShared.try_emplace(At);
      if (IsNew)
        Entry->second = searchBack(At, {}, true);
      append_range(BehindShared, Entry->second);
      continue;
    }
    if (At->Shared)
      Depth = 0;
    if (IsStart.contains(At))
      Found.push_back(At);
    ArrayRef<unsigned> Before = in(At);
    if (Depth < Calls.size() && At->Parameter != NoIndex &&
        At->In == Calls[Depth]->Callee) {
      auto Own = Passed.find({At, Calls[Depth]});
      Before =
          Own == Passed.end() ? ArrayRef<unsigned>() : ArrayRef(Own->second);
    }
    for (unsigned Index : Before.take_front(MaxFeedingSteps)) {
      const Edge &E = Edges[Index];
      if (E.IsLimit || (E.Crosses == Crossing::Into && Depth == InCallee))
        continue;
      unsigned Then = E.Crosses == Crossing::OutOf ? InCallee
                      : E.Crosses == Crossing::Into
                          ? std::min<unsigned>(Depth + 1, Calls.size())
                          : Depth;
      if (Seen.insert({E.From, Then}).second)
        Work.emplace_back(E.From, Then);
    }
  }
  append_range(Found, BehindShared);
  return Found;
}

} // namespace alloclint
