#include "solve/PointerGraph.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

/// How many members deep, and how many calls deep, a pointer is told apart.
static constexpr unsigned MaxPathDepth = 3, MaxCallDepth = 2;

/// Objects are followed to this many spots in all for each value of the
/// program. After that, each is followed only to a few. One that goes to more
/// than a few, as a whole network of layers does, is not told apart by its
/// calls.
static constexpr size_t SpotsPerValue = 16, FreeSpots = size_t{1} << 20,
                        FewSpots = 64;

/// How many holders are searched for the parameter that a pointer comes from.
static constexpr size_t MaxBehind = 1024;

PointerGraph::PointerGraph(const Program &P)
    : Budget(FreeSpots + SpotsPerValue * P.Quantities.size()) {
  for (const Program::Part &Part : P.Parts)
    add(Part);
}

unsigned PointerGraph::nodeOf(uint64_t Key) {
  unsigned Index =
      Key ? Named.try_emplace(Key, Nodes.size()).first->second : Nodes.size();
  if (Index == Nodes.size())
    Nodes.emplace_back();
  return Index;
}

void PointerGraph::add(const Program::Part &Part) {
  const Pointers &Given = Part.Data->Buffers;
  // The variables of a twin are left out, as its moves are.
  BitVector IsUsed(Given.Holders.size());
  for (const Move &M : Given.Moves)
    if (!Part.isTwin(M.Function))
      IsUsed.set(M.From).set(M.To);
  for (const SizedPointer &S : Given.Uses)
    if (Part.Uses[S.Sink])
      IsUsed.set(S.Holder);
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const Member &M : reverse(Given.Members))
      if (const bool Whole = IsUsed[M.Object];
          Whole != IsUsed[M.Part] && (!Whole || M.Field == Member::Pointee)) {
        IsUsed.set(M.Object).set(M.Part);
        Changed = true;
      }
  std::vector<unsigned> At;
  for (const PointerHolder &H : Given.Holders) {
    if (!IsUsed[At.size()] &&
        (H.Function == NoIndex || Part.isTwin(H.Function))) {
      At.push_back(NoIndex);
      continue;
    }
    unsigned Index = At.emplace_back(nodeOf(H.Key));
    Nodes[Index].Shared |= H.Shared;
    Nodes[Index].IsResult = H.IsResult;
    const Procedure *F =
        H.Function == NoIndex ? nullptr : Part.Functions[H.Function];
    // A definition has the last word on a parameter's name.
    if (BufferName &Own = Nodes[Index].Named;
        Own.Name.empty() || (F && F->Home == Part.Data))
      Own = {H.Name, Part.Data, H.Where, H.ElementBytes, F, H.Shared};
    if (F && F->Home == Part.Data && !H.Name.empty())
      Parameters[F][H.Where.Offset] = H.Name;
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
    if (Part.isTwin(M.Function))
      continue;
    const Invocation *Call = M.Call == NoIndex ? nullptr : Part.Calls[M.Call];
    if (M.Crosses == Crossing::Into && Given.Holders[M.To].IsSelf)
      Receivers[Call] = At[M.From];
    if (M.Crosses != Crossing::OutOf || Nodes[At[M.From]].IsResult)
      Nodes[At[M.To]].Sources.push_back(At[M.From]);
    if (M.Crosses == Crossing::OutOf) {
      Returns[{At[M.From], Call}].push_back(At[M.To]);
      AllReturns[At[M.From]].push_back({At[M.To], Call});
    } else {
      Nodes[At[M.From]].Moves.emplace_back(At[M.To], M.Crosses, Call);
    }
  }
  for (const Member &M : Given.Members) {
    if (!IsUsed[M.Part])
      continue;
    Node &Own = Nodes[At[M.Part]];
    if (!is_contained(Own.Objects, std::pair(At[M.Object], M.Field))) {
      Nodes[At[M.Object]].Parts.emplace_back(At[M.Part], M.Field);
      Own.Objects.emplace_back(At[M.Object], M.Field);
    }
    if (M.Field != Member::Pointee) {
      Own.Named.Lasts = Own.Named.IsMember = true;
      if (!Own.Sources.empty())
        StoredMembers[M.Field].insert(At[M.Part]);
    }
  }
  for (const SizedPointer &S : Given.Uses) {
    const Use *U = Part.Uses[S.Sink];
    if (!U)
      continue;
    if (isAllocation((*U)->For))
      Allocations.emplace_back(U, At[S.Holder]);
    else
      Nodes[HolderOf[U] = At[S.Holder]].Uses.push_back(U);
  }
}

unsigned PointerGraph::stateOf(unsigned Holder, unsigned Path, unsigned Stack,
                               unsigned ReadFrom) {
  if (Nodes[Holder].Shared)
    Stack = 0;
  auto [Entry, IsNew] =
      StateIndices.try_emplace({Holder, Path, Stack, ReadFrom}, States.size());
  if (IsNew)
    States.push_back({Holder, Path, Stack, ReadFrom});
  return Entry->second;
}

/// A stack that grows too deep keeps only its newest calls.
unsigned PointerGraph::entered(const Invocation *Call, unsigned Stack) {
  if (auto Top = Calls.Entries[Stack]; Top.Depth > MaxCallDepth)
    Stack = Calls.push(Top.Top, forgotten());
  return Calls.push(Call, Stack);
}

void PointerGraph::forEachMove(
    Spot From, function_ref<void(Spot, const Invocation *)> Visit) {
  auto [Holder, Stack] = From;
  auto Go = [&](unsigned To, unsigned Then,
                const Invocation *Leaves = nullptr) {
    Visit({To, Nodes[To].Shared ? 0 : Then}, Leaves);
  };
  for (auto [To, Crosses, Call] : Nodes[Holder].Moves)
    Go(To, Crosses == Crossing::Into ? entered(Call, Stack) : Stack);
  auto Found = AllReturns.find(Holder);
  if (Found == AllReturns.end())
    return;
  if (auto Top = Calls.Entries[Stack]; Top.Top)
    for (unsigned To : Returns.lookup({Holder, Top.Top}))
      Go(To, Top.Rest);
  // With the calls forgotten, a result may go to any caller. What came in by a
  // parameter need not go back: the caller still has it.
  else if (!Stack || Nodes[Holder].IsResult)
    for (Step Return : Found->second)
      Go(Return.To, Stack, Stack ? nullptr : Return.Leaves);
}

/// False if it goes too far to keep its calls apart.
bool PointerGraph::spread(Spot Start, bool KeepsCalls, Spread &Result) {
  SetVector<Spot> Seen;
  Seen.insert(Start);
  for (size_t Next = 0; Next < Seen.size() && (Budget || Next < FewSpots);
       ++Next) {
    if (KeepsCalls && Seen.size() > FewSpots)
      return false;
    Budget -= Budget > 0;
    auto [Holder, Stack] = Seen[Next];
    for (auto [Part, Field] : Nodes[Holder].Parts)
      Result.Parts[Field].emplace_back(Part, Stack);
    for (auto [Object, Field] : Nodes[Holder].Objects)
      Result.Objects.push_back({{Object, Stack}, Field});
    forEachMove({Holder, Stack},
                [&, From = Stack](Spot To, const Invocation *Leaves) {
                  if (Leaves)
                    Result.Exits.push_back({To.first, Leaves});
                  else
                    Seen.insert(KeepsCalls || !To.second || To.second == From
                                    ? To
                                    : Spot(To.first, forgotten()));
                });
  }
  return true;
}

const PointerGraph::Spread &PointerGraph::spreadFrom(Spot Start) {
  auto [Entry, IsNew] = Spreads.try_emplace(Start);
  if (IsNew && !spread(Start, /*KeepsCalls=*/true, Entry->second)) {
    Entry->second = Spread();
    spread(Start, /*KeepsCalls=*/false, Entry->second);
  }
  return Entry->second;
}

/// A state with no members on its way is the pointer itself, and takes one move
/// at a time, since any of them may come to a use.
ArrayRef<PointerGraph::Step> PointerGraph::steps(unsigned Index) {
  State &S = States[Index];
  if (std::exchange(S.Expanded, true))
    return S.Steps;
  auto Path = Paths.Entries[S.Path];
  auto Embed = [&](Spot Object, uint32_t Field) {
    // Going back to the object that it was just read from leads nowhere new.
    bool GoesBack = Object.first == S.ReadFrom && Object.second == S.Stack;
    if (Path.Depth < MaxPathDepth && !GoesBack)
      S.Steps.push_back(
          {stateOf(Object.first, Paths.push(Field, S.Path), Object.second),
           nullptr});
  };
  if (!S.Path) {
    forEachMove({S.Holder, S.Stack}, [&](Spot To, const Invocation *Leaves) {
      S.Steps.push_back({stateOf(To.first, 0, To.second), Leaves});
    });
    for (auto [Object, Field] : Nodes[S.Holder].Objects)
      Embed({Object, S.Stack}, Field);
    return S.Steps;
  }
  const Spread &Copies = spreadFrom({S.Holder, S.Stack});
  for (auto [Object, Field] : Copies.Objects)
    Embed(Object, Field);
  for (Step Exit : Copies.Exits)
    S.Steps.push_back({stateOf(Exit.To, S.Path, 0), Exit.Leaves});
  if (auto Found = Copies.Parts.find(Path.Top); Found != Copies.Parts.end())
    for (auto [Part, Stack] : Found->second)
      S.Steps.push_back({stateOf(Part, Path.Rest, Stack,
                                 Nodes[Part].Objects.size() == 1
                                     ? Nodes[Part].Objects[0].first
                                     : NoIndex),
                         nullptr});
  return S.Steps;
}

ArrayRef<const Use *> PointerGraph::uses(unsigned Index) const {
  const State &S = States[Index];
  return S.Path ? ArrayRef<const Use *>() : ArrayRef(Nodes[S.Holder].Uses);
}

DenseSet<const Use *> PointerGraph::usesFrom(ArrayRef<unsigned> Holders) const {
  DenseSet<const Use *> Found;
  SetVector<unsigned> Seen(Holders.begin(), Holders.end());
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    const Node &Here = Nodes[Seen[Next]];
    Found.insert(Here.Uses.begin(), Here.Uses.end());
    for (const auto &Move : Here.Moves)
      Seen.insert(std::get<0>(Move));
    if (auto Exits = AllReturns.find(Seen[Next]);
        Here.IsResult && Exits != AllReturns.end())
      for (Step Return : Exits->second)
        Seen.insert(Return.To);
  }
  return Found;
}

BufferName PointerGraph::nameOf(unsigned Index) const {
  BufferName Best;
  SmallSetVector<unsigned, 8> Seen;
  Seen.insert(States[Index].Holder);
  for (size_t Next = 0; Next < std::min(Seen.size(), FewSpots) && !Best.Lasts;
       ++Next) {
    const Node &Here = Nodes[Seen[Next]];
    const double ElementBytes =
        Best.ElementBytes > 0 ? Best.ElementBytes : Here.Named.ElementBytes;
    if (!Here.Named.Name.empty() && (Best.Name.empty() || Here.Named.Lasts))
      Best = Here.Named;
    Best.ElementBytes = ElementBytes;
    for (auto [To, Crosses, Call] : Here.Moves)
      if (Crosses == Crossing::Local)
        Seen.insert(To);
    for (auto [Part, Field] : Here.Parts)
      if (Field == Member::Pointee && Best.Name.empty())
        Seen.insert(Part);
  }
  return Best;
}

const BufferName *PointerGraph::parameterBehind(const Use &U) const {
  SmallSetVector<unsigned, 16> Seen;
  if (auto Found = HolderOf.find(&U); Found != HolderOf.end())
    Seen.insert(Found->second);
  for (size_t Next = 0; Next < std::min(Seen.size(), MaxBehind); ++Next) {
    const Node &Here = Nodes[Seen[Next]];
    if (Here.Named.In && Here.Named.In->Callers.empty() &&
        !Here.Named.Name.empty())
      return &Here.Named;
    Seen.insert(Here.Sources.begin(), Here.Sources.end());
    // `params.x` is what was stored as an `x`, or else a part of what `params`
    // is.
    for (auto [Object, Field] : Here.Objects)
      if (auto Stored = StoredMembers.find(Field);
          Stored != StoredMembers.end())
        Seen.insert(Stored->second.begin(),
                    Stored->second.begin() +
                        std::min(Stored->second.size(), FewSpots));
      else
        Seen.insert(Object);
  }
  return nullptr;
}

SmallVector<uint64_t, 2> PointerGraph::objectsOf(const Invocation *Call) const {
  SmallSetVector<uint64_t, 2> Objects;
  SmallSetVector<unsigned, 16> Seen;
  if (auto Found = Receivers.find(Call); Found != Receivers.end())
    Seen.insert(Found->second);
  for (size_t Next = 0; Next < std::min(Seen.size(), FewSpots); ++Next) {
    const Node &Here = Nodes[Seen[Next]];
    if (Here.Named.IsMember)
      Objects.insert(uint64_t{Here.Objects[0].second} << 32);
    else if (!Here.Named.In && !Here.Named.Name.empty())
      Objects.insert(Seen[Next]);
    if (const ArrayRef<unsigned> Sources =
            ArrayRef(Here.Sources).take_front(FewSpots);
        !Here.Named.IsMember)
      Seen.insert(Sources.begin(), Sources.end());
  }
  return Objects.takeVector();
}

std::string PointerGraph::signatureOf(const Procedure *F) const {
  const std::map<unsigned, StringRef> Names = Parameters.lookup(F);
  return F->Entry->Name + "(" + join(make_second_range(Names), ", ") + ")";
}

CallChain PointerGraph::calls(unsigned Index) const {
  CallChain Chain;
  for (auto Entry = Calls.Entries[States[Index].Stack]; Entry.Top;
       Entry = Calls.Entries[Entry.Rest])
    Chain.push_back(Entry.Top);
  return Chain;
}

} // namespace alloclint
