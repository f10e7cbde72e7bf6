#include "checks/Memory.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

/// Looking at only some of the buffers still gives a lower bound.
static constexpr size_t MaxBlocks = 256;

static bool runs(const Buffer &B) {
  const Procedure *In =
      B.Calls.empty() ? B.Allocation->In : B.Calls.back()->Caller;
  return !In || In->IsReachable;
}

Memory::Memory(Solution &S, Inputs &Traced) {
  using Stretches = std::vector<std::pair<const Module *, unsigned>>;
  std::map<Stretches, unsigned> GroupIndices;
  std::map<std::tuple<const Module *, unsigned, unsigned, unsigned, CallChain>,
           unsigned>
      Sides;
  for (const Buffer &B : S.buffers().All) {
    if (!runs(B))
      continue;
    const Use &Made = *B.Allocation;
    bool IsSide = Made->Counts != Measure::Bytes && Made->UnitBytes <= 1;
    unsigned Index = Blocks.size();
    if (IsSide)
      Index = Sides
                  .try_emplace({Made.Home, Made->Stretch, Made->Where.File,
                                Made->Where.Offset, B.Calls},
                               Index)
                  .first->second;
    bool IsNew = Index == Blocks.size();
    Block &Whole = IsNew ? Blocks.emplace_back() : Blocks[Index];
    BlockOf[&B] = Index;
    Whole.Factors.push_back(Traced.formulaOf(Made.Size, B.Calls));
    Whole.Unit *= std::max(Made->UnitBytes, 1.0);
    append_range(Whole.Inputs, Whole.Factors.back()->Inputs);
    if (Made->For != Purpose::DeviceAlloc)
      continue;

    Stretches Key = {{Made.Home, Made->Stretch}};
    for (const Invocation *Call : B.Calls)
      Key.emplace_back(Call->Home, Call->Stretch);
    unsigned Group = GroupIndices.try_emplace(Key, Groups.size()).first->second;
    Groups.resize(GroupIndices.size());
    GroupOf[&B] = Group;
    if (IsNew)
      Groups[Group].push_back(Index);
  }
  // A size is often a sum over a table of products, so the products are
  // compared.
  std::vector<const Quantity *> Sizes;
  for (const Use &U : S.P.Uses)
    if (isAllocation(U->For))
      Sizes.push_back(U.Size);
  DenseSet<const Formula *> Seen;
  BitVector Feeds = S.Values.sources(Sizes);
  for (unsigned Id : Feeds.set_bits()) {
    const Quantity *V = &S.P.Quantities[Id];
    if (V->Kind != Op::Mul || !V->Written || V->Type.Floating ||
        (V->In && !V->In->IsReachable) ||
        (V->Parent &&
         (V->Parent->Kind == Op::Mul || V->Parent->Kind == Op::Div)))
      continue;
    for (const CallChain &Calls : Traced.chainsOf(V))
      if (const Formula *Product = Traced.formulaOf(V, Calls);
          Product->IsBounded && Seen.insert(Product).second)
        for (unsigned Input : Product->Inputs)
          ByInput[Input].push_back(Product);
  }
}

Number Memory::Block::leastAt(Formula::Assignment At) const {
  Number Bytes = Unit;
  for (const Formula *Factor : Factors)
    Bytes *= Factor->Is == Formula::Never
                 ? 0
                 : std::max<Number>(Factor->at(At).Lo, 0);
  return Bytes;
}

Number Memory::sumOf(unsigned Group, Formula::Assignment At) const {
  Number Bytes = 0;
  for (unsigned Index : ArrayRef(Groups[Group]).take_front(MaxBlocks))
    Bytes += Blocks[Index].leastAt(At);
  return Bytes;
}

Number Memory::onDeviceWith(ArrayRef<const Buffer *> Buffers,
                            Formula::Assignment At) const {
  Number Most = 0;
  for (const Buffer *B : Buffers.take_front(8))
    if (auto Found = GroupOf.find(B); Found != GroupOf.end())
      Most = std::max(Most, sumOf(Found->second, At));
  return Most;
}

Number Memory::onDevice(Formula::Assignment At) const {
  Number Most = 0;
  for (unsigned Group = 0; Group < Groups.size(); ++Group)
    Most = std::max(Most, sumOf(Group, At));
  return Most;
}

Number Memory::largestBuffer(Formula::Assignment At) const {
  Number Most = 0;
  for (const Block &Each : Blocks)
    Most = std::max(Most, Each.leastAt(At));
  return Most;
}

Number Memory::largestWith(ArrayRef<unsigned> Inputs,
                           Formula::Assignment At) const {
  Number Largest = 0;
  auto Found = Inputs.empty() ? ByInput.end() : ByInput.find(Inputs[0]);
  if (Found == ByInput.end())
    return Largest;
  for (const Formula *Product : ArrayRef(Found->second).take_front(MaxBlocks))
    if (std::includes(Product->Inputs.begin(), Product->Inputs.end(),
                      Inputs.begin(), Inputs.end()))
      Largest = std::max(Largest, Product->at(At).Hi);
  return Largest;
}

ArrayRef<unsigned> Memory::inputsOf(const Buffer *B) const {
  auto Found = BlockOf.find(B);
  return Found == BlockOf.end() ? ArrayRef<unsigned>()
                                : ArrayRef(Blocks[Found->second].Inputs);
}

std::vector<unsigned> Memory::deviceInputs() const {
  std::vector<unsigned> All;
  for (const std::vector<unsigned> &Group : Groups)
    for (unsigned Index : Group)
      append_range(All, Blocks[Index].Inputs);
  return All;
}

} // namespace alloclint
