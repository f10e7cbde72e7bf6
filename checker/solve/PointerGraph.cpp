#include "solve/PointerGraph.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

/// How many members deep, and how many calls deep, a pointer is told apart.
static constexpr unsigned MaxPathDepth = 4, MaxCallDepth = 2;

PointerGraph::PointerGraph(const Program &P) {
  for (const Program::Part &Part : P.Parts)
    add(P, Part);
}

unsigned PointerGraph::nodeOf(uint64_t Key) {
  unsigned Index =
      Key ? Named.try_emplace(Key, Nodes.size()).first->second : Nodes.size();
  if (Index == Nodes.size())
    Nodes.emplace_back();
  return Index;
}

void PointerGraph::add(const Program &P, const Program::Part &Part) {
  const Pointers &Given = Part.Data->Buffers;
  std::vector<unsigned> At;
  for (const PointerHolder &H : Given.Holders) {
    unsigned Index = At.emplace_back(nodeOf(H.Key));
    Nodes[Index].Shared |= H.Shared;
    const Procedure *F =
        H.Function == NoIndex ? nullptr : Part.Functions[H.Function];
    if (H.IsArray)
      Arrays.push_back(Index);
    if (H.IsForeign ||
        (F && (H.IsResult ? !F->isDefined() : F->Callers.empty())))
      Foreign.push_back(Index);
    // With no call in sight, reserve(Model *) and run(Model *) may well be
    // given one object.
    if (F && H.Class && F->Callers.empty() && !F->Entry->RunsUnseen) {
      unsigned Pool = nodeOf(H.Class);
      Nodes[Pool].Shared = true;
      Nodes[Index].Moves.emplace_back(Pool, Crossing::Local, nullptr);
      if (!H.IsResult)
        Nodes[Pool].Moves.emplace_back(Index, Crossing::Local, nullptr);
    }
  }
  for (const Move &M : Given.Moves) {
    const Invocation *Call =
        M.Call == NoIndex ? nullptr : &P.Calls[Part.FirstCall + M.Call];
    if (M.Crosses == Crossing::OutOf) {
      Returns[{At[M.From], Call}].push_back(At[M.To]);
      AllReturns[At[M.From]].push_back({At[M.To], Call});
    } else {
      Nodes[At[M.From]].Moves.emplace_back(At[M.To], M.Crosses, Call);
    }
  }
  for (const Member &M : Given.Members) {
    Nodes[At[M.Object]].Parts.emplace_back(At[M.Part], M.Field);
    Nodes[At[M.Part]].Objects.emplace_back(At[M.Object], M.Field);
  }
  for (const SizedPointer &S : Given.Uses) {
    const Use *U = &P.Uses[Part.FirstUse + S.Sink];
    if (isAllocation((*U)->For))
      Allocations.emplace_back(U, At[S.Holder]);
    else
      Nodes[At[S.Holder]].Uses.push_back(U);
  }
}

unsigned PointerGraph::stateOf(unsigned Holder, unsigned Path, unsigned Stack) {
  if (Nodes[Holder].Shared)
    Stack = 0;
  auto [Entry, IsNew] =
      StateIndices.try_emplace({Holder, Path, Stack}, States.size());
  if (IsNew)
    States.push_back({Holder, Path, Stack});
  return Entry->second;
}

/// A stack that grows too deep keeps its newest calls over a null one, which no
/// return matches.
unsigned PointerGraph::entered(const Invocation *Call, unsigned Stack) {
  if (auto Top = Calls.Entries[Stack]; Top.Depth > MaxCallDepth)
    Stack = Calls.push(Top.Top, Calls.push(nullptr, 0));
  return Calls.push(Call, Stack);
}

ArrayRef<PointerGraph::Step> PointerGraph::steps(unsigned Index) {
  State &S = States[Index];
  if (std::exchange(S.Expanded, true))
    return S.Steps;
  auto Add = [&](unsigned Holder, unsigned Path, unsigned Stack,
                 const Invocation *Leaves = nullptr) {
    S.Steps.push_back({stateOf(Holder, Path, Stack), Leaves});
  };
  const Node &Here = Nodes[S.Holder];
  for (auto [To, Crosses, Call] : Here.Moves)
    Add(To, S.Path,
        Crosses == Crossing::Into ? entered(Call, S.Stack) : S.Stack);
  if (auto Top = Calls.Entries[S.Stack]; S.Stack)
    for (unsigned To : Returns.lookup({S.Holder, Top.Top}))
      Add(To, S.Path, Top.Rest);
  else
    for (Step Return : AllReturns.lookup(S.Holder))
      Add(Return.To, S.Path, 0, Return.Leaves);

  auto Path = Paths.Entries[S.Path];
  for (auto [Part, Field] : Here.Parts)
    if (S.Path && Field == Path.Top)
      Add(Part, Path.Rest, S.Stack);
  if (Path.Depth < MaxPathDepth)
    for (auto [Object, Field] : Here.Objects)
      Add(Object, Paths.push(Field, S.Path), S.Stack);
  return S.Steps;
}

ArrayRef<const Use *> PointerGraph::uses(unsigned Index) const {
  const State &S = States[Index];
  return S.Path ? ArrayRef<const Use *>() : ArrayRef(Nodes[S.Holder].Uses);
}

CallChain PointerGraph::calls(unsigned Index) const {
  CallChain Chain;
  for (auto Entry = Calls.Entries[States[Index].Stack]; Entry.Top;
       Entry = Calls.Entries[Entry.Rest])
    Chain.push_back(Entry.Top);
  return Chain;
}

} // namespace alloclint
