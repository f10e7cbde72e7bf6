#include "fix/Offers.h"
#include "llvm/ADT/STLExtras.h"
#include <map>
#include <set>

using namespace llvm;

namespace alloclint::fix {

static bool needsWholeProgram(const FindingToFix &C) {
  return !C.Obstacles.empty() &&
         all_of(C.Obstacles, [](const Hindrance &H) { return H.IsInterface; });
}

static void explain(const FindingToFix &C) {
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
  Offers(MutableArrayRef<FindingToFix> ToFix, std::vector<Group> Groups)
      : ToFix(ToFix), Planned(std::move(Groups)),
        GroupOf(ToFix.size(), NoIndex) {
    for (auto [Index, Each] : enumerate(Planned))
      for (unsigned Member : Each.ToFix)
        GroupOf[Member] = Index;
    for (auto [Index, Own] : enumerate(GroupOf))
      if (Own == NoIndex)
        Narrow.push_back(Index);
  }

  void consult(FixVeto Veto);
  void dropOverlaps();
  void protectBuffers();
  std::vector<Group> take() {
    erase_if(Planned, [](const Group &Each) { return Each.ToFix.empty(); });
    return std::move(Planned);
  }

private:
  void withhold(Group &Whole, const Hindrance &Why);

  MutableArrayRef<FindingToFix> ToFix;
  /// One that is withheld has no findings left.
  std::vector<Group> Planned;
  std::vector<unsigned> GroupOf;
  /// The findings without a fix, in the order in which they lost it.
  std::vector<unsigned> Narrow;
};

void Offers::withhold(Group &Whole, const Hindrance &Why) {
  for (unsigned Member : std::exchange(Whole.ToFix, {})) {
    Narrow.push_back(Member);
    ToFix[Member].Obstacles = {Why};
  }
}

void Offers::consult(FixVeto Veto) {
  for (Group &Each : Planned)
    for (unsigned Member : Each.ToFix)
      if (auto Why = Veto(*ToFix[Member].Reported, Each.Edits)) {
        withhold(Each, {ToFix[Member].Where, *Why});
        break;
      }
}

void Offers::dropOverlaps() {
  // For each edit that is taken: where it ends, and a finding that it repairs.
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
      withhold(Each, {ToFix[Before->second.second].Where,
                      "it would overlap the fix for the warning here; apply "
                      "that one, and run again"});
    }
    if (!Each.ToFix.empty())
      for (const Edit &E : Each.Edits)
        Taken[{E.File, E.Offset}] = {EndOf(E), Each.ToFix.front()};
  }
}

void Offers::protectBuffers() {
  DenseMap<unsigned, SmallVector<FindingToFix::Allocation, 1>> Copies;
  for (auto [Index, C] : enumerate(ToFix))
    for (const FindingToFix::Allocation &Buffer : C.Buffers)
      Copies[Buffer.Sizing].push_back(
          {static_cast<unsigned>(Index), Buffer.IsCertain});
  // Withholding a repair adds to the list.
  for (size_t Next = 0; Next < Narrow.size();) {
    unsigned Index = Narrow[Next++];
    const FindingToFix &Size = ToFix[Index];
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

std::vector<Group> reviewGroups(MutableArrayRef<FindingToFix> ToFix,
                                std::vector<Group> Groups, FixVeto Veto) {
  Offers All(ToFix, std::move(Groups));
  if (Veto)
    All.consult(Veto);
  All.dropOverlaps();
  All.protectBuffers();
  return All.take();
}

void handOver(ArrayRef<FindingToFix> ToFix, std::vector<Group> Groups) {
  for (auto [Index, Each] : enumerate(Groups)) {
    Finding &First = *ToFix[Each.ToFix.front()].Reported;
    First.Edits = std::move(Each.Edits);
    std::set<std::pair<StringRef, unsigned>> Noted;
    for (const Location &Where : Each.Divisions)
      if (Noted.emplace(Where.File, Where.Offset).second)
        First.Notes.push_back({Note::Advice, Where, WideDivisionNote.str()});
    for (unsigned Member : Each.ToFix) {
      Finding &F = *ToFix[Member].Reported;
      F.FixGroup = Index;
      F.FixSafety =
          ToFix[Member].Obstacles.empty() ? Safety::Safe : Safety::Unsafe;
      if (&F != &First)
        F.Notes.push_back({Note::SharedFix, First.Where,
                           "the fix for the warning here repairs this too"});
    }
  }
  for (const FindingToFix &C : ToFix)
    if (C.Reported)
      explain(C);
}

} // namespace alloclint::fix
