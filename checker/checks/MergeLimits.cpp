// Makes the limits of a tree from the drafts of all its findings.

#include "checks/Limits.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace alloclint {

/// The leader of each class is its first draft.
static IntEqClasses classesOf(ArrayRef<DraftLimit *> Drafts) {
  IntEqClasses Same(Drafts.size());
  std::map<std::tuple<unsigned, StringRef, StringRef>, unsigned> ByKey;
  auto Join = [&](unsigned Index, StringRef Key) {
    const Limit &L = Drafts[Index]->Shown;
    if (!Key.empty())
      Same.join(Index, ByKey.try_emplace({L.Program, L.EntryPoint, Key}, Index)
                           .first->second);
  };
  for (auto [Index, Each] : enumerate(Drafts)) {
    Join(Index, Each->FormulaKey);
    Join(Index, Each->MemberKey);
  }
  BitVector HasFormula(Drafts.size());
  for (auto [Index, Each] : enumerate(Drafts))
    if (!Each->FormulaKey.empty())
      HasFormula.set(Same.findLeader(Index));
  for (auto [Index, Each] : enumerate(Drafts))
    if (!HasFormula[Same.findLeader(Index)])
      Join(Index, Each->PlaceKey);
  // What would read the same is one limit, whichever entry point leads to its
  // buffer.
  std::map<std::tuple<StringRef, unsigned, uint64_t>, unsigned> ByPlace;
  for (auto [Index, Each] : enumerate(Drafts))
    if (const Limit &L = Each->Shown; Same.findLeader(Index) == Index) {
      Join(Index, L.Condition);
      const unsigned First =
          ByPlace.try_emplace({L.Where.File, L.Where.Offset, L.Count}, Index)
              .first->second;
      if (!L.EntryPoint.empty() && !L.Buffers.empty())
        Same.join(Index, First);
    }
  return Same;
}

std::vector<Limit> mergeLimits(ArrayRef<DraftLimit *> Given,
                               ArrayRef<ProgramSummary> Programs) {
  std::vector<DraftLimit *> Drafts = Given;
  auto Order = [](const DraftLimit *Each) {
    const Limit &L = Each->Shown;
    return std::tuple(
        L.Program, Each->order(), StringRef(L.Where.File), L.Where.Offset,
        StringRef(L.Condition), StringRef(L.EntryPoint),
        L.Buffers.empty() ? StringRef() : StringRef(L.Buffers[0]));
  };
  sort(Drafts, [&](const DraftLimit *A, const DraftLimit *B) {
    return Order(A) < Order(B);
  });

  IntEqClasses Same = classesOf(Drafts);
  // A host buffer does not speak for one on the GPU that breaks with it.
  DenseSet<std::pair<unsigned, uint64_t>> OnGpu;
  for (auto [Index, Each] : enumerate(Drafts))
    if (!Each->IsHostBuffer && !Each->IsRemote)
      OnGpu.insert({Same.findLeader(Index), Each->Shown.Count});
  for (auto [Index, Each] : enumerate(Drafts))
    Each->IsOnHost |=
        Each->IsHostBuffer &&
        OnGpu.contains({Same.findLeader(Index), Each->Shown.Count});
  sort(Drafts, [&](const DraftLimit *A, const DraftLimit *B) {
    return Order(A) < Order(B);
  });
  Same = classesOf(Drafts);

  std::vector<Limit> Limits;
  DenseMap<unsigned, size_t> Indices;
  StringSet<> Ids;
  for (auto [Index, Each] : enumerate(Drafts)) {
    Limit &Own = Each->Shown;
    if (Same.findLeader(Index) == Index) {
      // With no number either, a remote limit would tell the user nothing.
      if (Each->IsRemote && !Own.LargestEqual && !Own.DeviceBytes)
        continue;
      Own.Id = newLimitId(
          Programs[Own.Program].Name + Own.EntryPoint + " " +
              (Each->FormulaKey.empty() ? Each->PlaceKey : Each->FormulaKey),
          Ids);
      Indices[Index] = Limits.size();
      Limits.push_back(Own);
    } else if (auto Found = Indices.find(Same.findLeader(Index));
               Found != Indices.end()) {
      Limit &Whole = Limits[Found->second];
      Own.Id = Whole.Id;
      if (Own.LargestEqual && Own.LargestEqual == Whole.LargestEqual)
        Whole.DeviceBytes = std::max(Whole.DeviceBytes, Own.DeviceBytes);
      // A buffer that can be larger is not named as one that cannot.
      if (!Own.Buffers.empty() &&
          !is_contained(Whole.Buffers, Own.Buffers[0]) &&
          Own.Count == Whole.Count && Whole.Subject.empty())
        Whole.Buffers.push_back(Own.Buffers[0]);
    }
  }
  return Limits;
}

} // namespace alloclint
