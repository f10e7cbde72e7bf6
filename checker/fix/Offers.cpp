#include "fix/Offers.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

using namespace llvm;

namespace alloclint::fix {

static bool needsWholeProgram(const Cause &C) {
  return !C.Obstacles.empty() &&
         all_of(C.Obstacles, [](const Hindrance &H) { return H.IsInterface; });
}

static void explain(const Cause &C) {
  Finding &F = *C.Reported;
  F.NeedsWholeProgram = !F.FixGroup && needsWholeProgram(C);
  for (const Hindrance &H : C.Obstacles) {
    Note New = {Note::Obstacle, H.Where.File.empty() ? C.Where : H.Where,
                (F.FixGroup ? "unsafe fix: " : "no fix: ") + H.Why};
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
  Offers(MutableArrayRef<Cause> Causes, std::vector<Group> Groups)
      : Causes(Causes), Planned(std::move(Groups)),
        GroupOf(Causes.size(), NoIndex) {
    for (auto [Index, Each] : enumerate(Planned))
      for (unsigned Member : Each.Causes)
        GroupOf[Member] = Index;
    for (auto [Index, Own] : enumerate(GroupOf))
      if (Own == NoIndex)
        Narrow.push_back(Index);
  }

  void consult(FixVeto Veto);
  void dropOverlaps();
  void protectBuffers();
  std::vector<Group> take() {
    erase_if(Planned, [](const Group &Each) { return Each.Causes.empty(); });
    return std::move(Planned);
  }

private:
  void withhold(Group &Whole, const Hindrance &Why);

  MutableArrayRef<Cause> Causes;
  /// One that is withheld has no causes left.
  std::vector<Group> Planned;
  std::vector<unsigned> GroupOf;
  /// The causes without a fix, in the order in which they lost it.
  std::vector<unsigned> Narrow;
};

void Offers::withhold(Group &Whole, const Hindrance &Why) {
  for (unsigned Member : std::exchange(Whole.Causes, {})) {
    Narrow.push_back(Member);
    Causes[Member].Obstacles = {Why};
  }
}

void Offers::consult(FixVeto Veto) {
  for (Group &Each : Planned)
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
  for (Group &Each : Planned) {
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
      if (GroupOf[Copy] != NoIndex)
        withhold(Planned[GroupOf[Copy]],
                 {Size.Where,
                  IsCertain
                      ? "a copy or memset would outgrow its buffer, whose size "
                        "stays narrow here; widen that first"
                      : "the buffer of a copy or memset could not be told "
                        "apart from the one whose size stays narrow here; "
                        "widen that first, or the copy by hand",
                  needsWholeProgram(Size)});
  }
}

} // namespace

std::vector<Group> reviewGroups(MutableArrayRef<Cause> Causes,
                                std::vector<Group> Groups, FixVeto Veto) {
  Offers All(Causes, std::move(Groups));
  if (Veto)
    All.consult(Veto);
  All.dropOverlaps();
  All.protectBuffers();
  return All.take();
}

void handOver(ArrayRef<Cause> Causes, std::vector<Group> Groups) {
  for (auto [Index, Each] : enumerate(Groups)) {
    Finding &First = *Causes[Each.Causes.front()].Reported;
    First.Edits = std::move(Each.Edits);
    for (unsigned Member : Each.Causes) {
      Finding &F = *Causes[Member].Reported;
      F.FixGroup = Index;
      F.FixSafety =
          Causes[Member].Obstacles.empty() ? Safety::Safe : Safety::Unsafe;
      if (&F != &First)
        F.Notes.push_back({Note::SharedFix, First.Where,
                           "the fix for the warning here repairs this too"});
    }
  }
  for (const Cause &C : Causes)
    if (C.Reported)
      explain(C);
}

} // namespace alloclint::fix
