#include "fix/Offers.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

using namespace llvm;

namespace alloclint::fix {

void refuse(Cause &C, ArrayRef<Hindrance> Obstacles) {
  Finding &F = *C.Reported;
  F.NeedsWholeProgram =
      !Obstacles.empty() &&
      all_of(Obstacles, [](const Hindrance &H) { return H.IsInterface; });
  for (const Hindrance &H : Obstacles) {
    Note New = {Note::Obstacle, H.Where.File.empty() ? C.Where : H.Where,
                "no fix: " + H.Why};
    if (none_of(F.Notes, [&](const Note &Old) {
          return Old.Where.Offset == New.Where.Offset &&
                 Old.Message == New.Message && Old.Where.File == New.Where.File;
        }))
      F.Notes.push_back(std::move(New));
  }
}

namespace {

class Offers {
public:
  Offers(MutableArrayRef<Cause> Causes, std::vector<Repair> Planned)
      : Causes(Causes), Repairs(std::move(Planned)),
        RepairOf(Causes.size(), NoIndex) {
    for (auto [Index, Each] : enumerate(Repairs))
      for (unsigned Member : Each.Causes)
        RepairOf[Member] = Index;
    for (auto [Index, Own] : enumerate(RepairOf))
      if (Own == NoIndex)
        Narrow.push_back(Index);
  }

  void consult(FixVeto Veto);
  void dropOverlaps();
  void protectBuffers();
  void hand();

private:
  void withhold(Repair &Whole, const Hindrance &Why);

  MutableArrayRef<Cause> Causes;
  /// One that is withheld has no causes left.
  std::vector<Repair> Repairs;
  std::vector<unsigned> RepairOf;
  /// The causes without a fix, in the order in which they lost it.
  std::vector<unsigned> Narrow;
};

void Offers::withhold(Repair &Whole, const Hindrance &Why) {
  for (unsigned Member : std::exchange(Whole.Causes, {})) {
    Narrow.push_back(Member);
    refuse(Causes[Member], Why);
  }
}

void Offers::consult(FixVeto Veto) {
  for (Repair &Each : Repairs)
    for (unsigned Member : Each.Causes)
      if (auto Why = Veto(*Causes[Member].Reported, Each.Edits)) {
        withhold(Each, {Causes[Member].Where, *Why});
        break;
      }
}

void Offers::dropOverlaps() {
  // For each edit that is taken: where it ends, and a cause that it repairs.
  std::map<std::pair<StringRef, unsigned>, std::pair<unsigned, unsigned>> Taken;
  auto EndOf = [](const Edit &E) { return E.Offset + std::max(E.Length, 1U); };
  for (Repair &Each : Repairs) {
    for (const Edit &E : Each.Edits) {
      auto Before = Taken.lower_bound({E.File, EndOf(E)});
      if (Before == Taken.begin())
        continue;
      --Before;
      if (Before->first.first != E.File || Before->second.first <= E.Offset)
        continue;
      withhold(Each, {Causes[Before->second.second].Where,
                      "it would overlap the fix for the warning here; apply "
                      "that one, and run again"});
    }
    if (!Each.Causes.empty())
      for (const Edit &E : Each.Edits)
        Taken[{E.File, E.Offset}] = {EndOf(E), Each.Causes.front()};
  }
}

void Offers::protectBuffers() {
  DenseMap<unsigned, SmallVector<Cause::Allocation, 1>> Copies;
  for (auto [Index, C] : enumerate(Causes))
    for (const Cause::Allocation &Buffer : C.Buffers)
      Copies[Buffer.Cause].push_back(
          {static_cast<unsigned>(Index), Buffer.IsCertain});
  // Withholding a repair adds to the list.
  for (size_t Next = 0; Next < Narrow.size();) {
    unsigned Index = Narrow[Next++];
    const Cause &Size = Causes[Index];
    for (auto [Copy, IsCertain] : Copies.lookup(Index))
      if (RepairOf[Copy] != NoIndex)
        withhold(Repairs[RepairOf[Copy]],
                 {Size.Where,
                  IsCertain
                      ? "a copy or memset would outgrow its buffer, whose size "
                        "stays narrow here; widen that first"
                      : "the buffer of a copy or memset could not be told "
                        "apart from the one whose size stays narrow here; "
                        "widen that first, or the copy by hand",
                  Size.Reported && Size.Reported->NeedsWholeProgram});
  }
}

void Offers::hand() {
  unsigned Count = 0;
  for (Repair &Each : Repairs) {
    if (Each.Causes.empty())
      continue;
    Finding &First = *Causes[Each.Causes.front()].Reported;
    First.Edits = std::move(Each.Edits);
    for (unsigned Member : Each.Causes) {
      Finding &F = *Causes[Member].Reported;
      F.FixGroup = Count;
      if (&F != &First)
        F.Notes.push_back({Note::Advice, First.Where,
                           "the fix for the warning here repairs this too"});
    }
    ++Count;
  }
}

} // namespace

void offerRepairs(MutableArrayRef<Cause> Causes, std::vector<Repair> Repairs,
                  FixVeto Veto) {
  Offers All(Causes, std::move(Repairs));
  if (Veto)
    All.consult(Veto);
  All.dropOverlaps();
  All.protectBuffers();
  All.hand();
}

} // namespace alloclint::fix
