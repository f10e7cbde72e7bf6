#include "solve/Repairs.h"

#include "support/Encoding.h"

using namespace llvm;

namespace alloclint {

/// A fix moves text, but renames nothing and adds no allocation.
static uint64_t nameFor(const Module &Home, const Procedure *In, StringRef What,
                        uint64_t Detail = 0) {
  const Module &Defines = In ? *In->Home : Home;
  // The two largest keys are DenseMap's own.
  return digest(encode(Defines.Files[0], In ? In->Entry->Name : "", What.str(),
                       Detail)) >>
         1;
}

uint64_t Repairs::nameOf(const Use &Untraced) {
  return nameFor(*Untraced.Home, Untraced.In, Untraced->Api);
}

Repairs::Repairs(const Program &P, const Relevance &Matters,
                 const Buffers &Objects, ArrayRef<const Quantity *> Members)
    : Same(P.Quantities.size() + Objects.All.size()) {
  for (auto [Index, B] : enumerate(Objects.All)) {
    Indices[&B] = P.Quantities.size() + Index;
    MadeBy[B.Allocation].push_back(&B);
  }
  BitVector OnTheWay = Matters.fedBy(Members);
  OnTheWay &= Matters.ReachesSink;
  joinValues(P, OnTheWay, Members);

  // Where no buffer is in sight, one that the same input sizes stands in.
  std::vector<const Quantity *> Lost;
  std::vector<const Use *> Untraced;
  for (const Use &U : P.Uses) {
    if (!OnTheWay[U.Size->Id])
      continue;
    for (const Buffer *B : MadeBy.lookup(&U))
      attach(U.Size, B->Calls, Indices[B]);
    for (const Touch &T : Objects.touchedBy(U))
      attach(U.Size, T.Calls, Indices[T.Of]);
    if (isAllocation(U->For) ||
        (!Objects.touchedBy(U).empty() && Objects.knowsAll(U)))
      continue;
    attach(U.Size, {}, U.Size->Id);
    Untraced.push_back(&U);
    if (!isGrid(U->For) && !Objects.touchesArray(U))
      Lost.push_back(U.Size);
  }
  DenseSet<unsigned> HaveBuffers;
  for (unsigned Index : make_second_range(Indices))
    HaveBuffers.insert(Same.findLeader(Index));
  copy_if(Members, std::back_inserter(Lost), [&](const Quantity *V) {
    return !HaveBuffers.contains(Same.findLeader(V->Id));
  });
  for (const Quantity *V : Lost)
    for (const Buffer *B : MadeBy.lookup(Matters.allocationFor(V)))
      Same.join(V->Id, Indices[B]);
  addNames(P, Objects, Untraced, Members);
}

/// A 64-bit parameter needs no fix, so it does not tie its callers together.
/// Nor does a container's length tie its objects.
void Repairs::joinValues(const Program &P, const BitVector &OnTheWay,
                         ArrayRef<const Quantity *> Members) {
  std::vector<std::pair<const Quantity *, const Quantity *>> Pairs;
  for (unsigned Id : OnTheWay.set_bits()) {
    const Quantity *V = &P.Quantities[Id];
    forEachFeeder(V, [&](const Quantity *Feeder) {
      if (!OnTheWay[Feeder->Id] || Feeder->IsContainerLength ||
          V->IsContainerLength)
        return;
      if (V->Kind == Op::Cell && V->isWide() &&
          Feeder->Crosses == Crossing::Into && Feeder->Call)
        Pairs.emplace_back(V, Feeder);
      else
        Same.join(Id, Feeder->Id);
    });
  }
  Alone = Same;
  for (auto [Parameter, Argument] : Pairs) {
    const Procedure *Callee = Argument->Call->Callee;
    Passed &Given = Arguments[Alone.findLeader(Parameter->Id)][Callee];
    const unsigned Leader = Alone.findLeader(Argument->Id);
    Given.ByAnyCall.insert(Leader);
    Given.ByCall[Argument->Call].push_back(Leader);
    Callees.insert(Callee);
  }
  for (const Quantity *V : Members)
    HaveMembers.insert(Alone.findLeader(V->Id));
}

/// Joins To with the members that feed Size when it is reached through Chain.
void Repairs::attach(const Quantity *Size, const CallChain &Chain,
                     unsigned To) {
  CallChain Calls;
  copy_if(Chain, std::back_inserter(Calls), [&](const Invocation *Each) {
    return Callees.contains(Each->Callee);
  });
  auto [Known, IsNew] =
      Attached.try_emplace({Alone.findLeader(Size->Id), Calls}, NoIndex);
  if (!IsNew) {
    Same.join(Known->second == NoIndex ? To : Known->second, To);
    return;
  }
  SmallSetVector<unsigned, 8> Seen;
  Seen.insert(Known->first.first);
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    if (HaveMembers.contains(Seen[Next]))
      Same.join(Known->second = Seen[Next], To);
    const auto Given = Arguments.find(Seen[Next]);
    if (Given == Arguments.end())
      continue;
    for (const auto &[Callee, From] : Given->second) {
      bool IsOnTheWay = false;
      for (const Invocation *Call : Calls) {
        IsOnTheWay |= Call->Callee == Callee;
        if (const auto Own = From.ByCall.find(Call); Own != From.ByCall.end())
          Seen.insert(Own->second.begin(), Own->second.end());
      }
      if (!IsOnTheWay)
        Seen.insert(From.ByAnyCall.begin(), From.ByAnyCall.end());
    }
  }
}

void Repairs::addNames(const Program &P, const Buffers &Objects,
                       ArrayRef<const Use *> Untraced,
                       ArrayRef<const Quantity *> Members) {
  DenseMap<const Procedure *, unsigned> Ordinals;
  for (const Buffer &B : Objects.All) {
    const Use &Made = *B.Allocation;
    const Invocation *Outermost = B.Calls.empty() ? nullptr : B.Calls.back();
    const Procedure *In = Outermost ? Outermost->Caller : Made.In;
    const unsigned Leader = Same.findLeader(Indices[&B]);
    BufferNames[&B] = nameFor(Outermost ? *Outermost->Home : *Made.Home, In,
                              "allocation", Ordinals[In]++);
    Names[Leader].push_back(nameOf(B));
    if (isGpuAllocation(Made->For))
      OnGpu.insert(Leader);
  }
  for (const Use *U : Untraced)
    Names[Same.findLeader(U->Size->Id)].push_back(nameOf(*U));
  for (const Use &U : P.Uses)
    if (isGrid(U->For) || U->For == Purpose::GpuCopy ||
        (U.In && U.In->Entry->OnDevice))
      OnGpu.insert(Same.findLeader(U.Size->Id));
  for (const Quantity *V : Members)
    if (std::vector<uint64_t> &Own = Names[Same.findLeader(V->Id)]; Own.empty())
      Own.push_back(nameFor(*V->Home, V->In, "no buffer",
                            V->Described ? digest(V->Described->Tokens) : 0));
}

std::vector<std::vector<uint64_t>> Repairs::all() const {
  std::vector<std::vector<uint64_t>> All;
  for (const std::vector<uint64_t> &Each : make_second_range(Names))
    if (Each.size() > 1)
      All.push_back(Each);
  return All;
}

} // namespace alloclint
