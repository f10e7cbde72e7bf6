#include "checks/Memory.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// Looking at only some of the buffers still gives a lower bound.
static constexpr size_t MaxBlocks = 256;

/// With this many that grow alike a program has a main size. What sizes this
/// many times fewer is not it.
static constexpr size_t ManyBlocks = 32, FewerBlocks = 4;

static bool runs(const Buffer &B) {
  const Procedure *In =
      B.Calls.empty() ? B.Allocation->In : B.Calls.back()->Caller;
  return !In || In->IsReachable;
}

Memory::Memory(Solution &S, Summaries &Traced) : Traced(Traced) {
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
    for (unsigned Each : Whole.Factors.back()->Inputs) {
      BlocksWith[Each].push_back(Index);
      MostAlike = std::max(MostAlike, BlocksWith[Each].size());
    }
    if (Made->For != Purpose::DeviceAlloc)
      continue;

    Stretches Key = {{Made.Home, Made->Stretch}};
    for (const Invocation *Call : B.Calls)
      Key.emplace_back(Call->Home, Call->Stretch);
    unsigned Group = GroupIndices.try_emplace(Key, Groups.size()).first->second;
    Groups.resize(GroupIndices.size());
    Whole.Group = Group;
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
    if (V->Kind != Op::Mul || !V->Written || V->Type.Floating || !V->runs() ||
        (V->Parent &&
         (V->Parent->Kind == Op::Mul || V->Parent->Kind == Op::Div)))
      continue;
    for (const Instance &Product : Traced.instancesOf(V))
      if (Product.Is->IsBounded && Seen.insert(Product.Is).second)
        for (unsigned Each : Product.Is->Inputs)
          ProductsWith[Each].push_back(Product.Is);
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
  if (Group == NoIndex)
    return Bytes;
  for (unsigned Index : ArrayRef(Groups[Group]).take_front(MaxBlocks))
    Bytes += Blocks[Index].leastAt(At);
  return Bytes;
}

Number Memory::onDeviceWith(ArrayRef<const Buffer *> Buffers,
                            Formula::Assignment At) const {
  Number Most = 0;
  for (const Buffer *B : Buffers.take_front(8))
    if (auto Found = BlockOf.find(B); Found != BlockOf.end())
      Most = std::max(Most, sumOf(Blocks[Found->second].Group, At));
  return Most;
}

Number Memory::onDevice(Formula::Assignment At) const {
  Number Most = 0;
  for (unsigned Group = 0; Group < Groups.size(); ++Group)
    Most = std::max(Most, sumOf(Group, At));
  return Most;
}

bool Memory::isShape(ArrayRef<const InputVariable *> Sides) const {
  static constexpr Number Side = 0x1p12L;
  auto With = [&](Number Own) {
    return [&, Own](unsigned Each) {
      return Interval::point(is_contained(Sides, Traced[Each].At->Holds)
                                 ? Own
                                 : Traced[Each].Default.value_or(1));
    };
  };
  // Each side that doubles then doubles the buffer.
  return any_of(Blocks, [&](const Block &Each) {
    return Each.Inputs.size() >= Sides.size() &&
           Each.leastAt(With(2 * Side)) >
               std::exp2(static_cast<Number>(Sides.size()) - 0.5) *
                   Each.leastAt(With(Side)) &&
           all_of(Sides, [&](const InputVariable *Own) {
             return any_of(Each.Inputs, [&](unsigned Index) {
               return Traced[Index].At->Holds == Own;
             });
           });
  });
}

bool Memory::isTable(const Formula &F) const {
  return MostAlike >= ManyBlocks && none_of(F.Inputs, [&](unsigned Each) {
           const auto Found = BlocksWith.find(Each);
           return Found != BlocksWith.end() &&
                  Found->second.size() * FewerBlocks >= MostAlike;
         });
}

Number Memory::growingWith(ArrayRef<unsigned> Symbols, Formula::Assignment At,
                           Formula::Assignment Least, Number MostTimes) const {
  auto Grows = [&](ArrayRef<unsigned> Own) {
    return all_of(Symbols,
                  [&](unsigned Each) { return is_contained(Own, Each); });
  };
  Number Most = 0;
  if (Symbols.empty())
    return Most;
  SmallDenseMap<unsigned, Number> Sums;
  if (auto Found = BlocksWith.find(Symbols[0]); Found != BlocksWith.end())
    for (unsigned Index : ArrayRef(Found->second).take_front(MaxBlocks))
      if (const Block &Each = Blocks[Index]; Grows(Each.Inputs)) {
        const Number Bytes =
            std::min(Each.leastAt(At), Each.leastAt(Least) * MostTimes);
        Most = std::max(
            Most, Each.Group == NoIndex ? Bytes : Sums[Each.Group] += Bytes);
      }
  if (auto Found = ProductsWith.find(Symbols[0]); Found != ProductsWith.end())
    for (const Formula *Product : ArrayRef(Found->second).take_front(MaxBlocks))
      if (Grows(Product->Inputs))
        Most = std::max(Most, std::min(Product->at(At).Hi,
                                       Product->at(Least).Hi * MostTimes));
  return Most;
}

std::optional<Number> Memory::sizeThatFills(Number Capacity) const {
  auto IsFull = [&](Number Size) {
    auto At = [&](unsigned Each) {
      return Interval::point(
          Traced[Each].Origin == InputOrigin::Hardware ? 1 : Size);
    };
    return onDevice(At) > Capacity || any_of(Blocks, [&](const Block &Each) {
             return Each.leastAt(At) > Capacity;
           });
  };
  Number Fits = 1, Fills = Capacity + 1;
  if (!IsFull(Fills))
    return std::nullopt;
  while (Fills > Fits * 1.01L) {
    const Number Middle = std::sqrt(Fits * Fills);
    (IsFull(Middle) ? Fills : Fits) = Middle;
  }
  return std::ceil(Fills);
}

std::vector<unsigned> Memory::deviceInputs() const {
  std::vector<unsigned> All;
  for (const std::vector<unsigned> &Group : Groups)
    for (unsigned Index : Group)
      append_range(All, Blocks[Index].Inputs);
  return All;
}

} // namespace alloclint
