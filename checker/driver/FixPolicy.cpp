#include "driver/FixPolicy.h"

using namespace llvm;

namespace alloclint {

/// How many other entries the notes of one finding name.
static constexpr size_t MaxBlockers = 3, MaxTakenIn = 8;

static void dropFix(Finding &F) {
  F.FixGroup.reset();
  F.Edits.clear();
  erase_if(F.Notes, [](const Note &N) {
    return N.Kind == Note::SharedFix || N.Message == WideDivisionNote;
  });
}

static void markUnsafe(Finding &F, ArrayRef<const Finding *> Blockers) {
  F.FixSafety = Safety::Unsafe;
  F.NeedsWholeProgram = all_of(
      Blockers, [](const Finding *Each) { return Each->NeedsWholeProgram; });
  for (const Finding *Each : Blockers.take_front(MaxBlockers)) {
    // A finding that fails the run says itself what is in its way.
    const auto Why = find_if(
        Each->Notes, [](const Note &N) { return N.Kind == Note::Obstacle; });
    const bool Explains = Each->Level == Risk::Low && Why != Each->Notes.end();
    F.Notes.push_back(
        {Note::Obstacle, Explains ? Why->Where : Each->Where,
         "unsafe fix: it would repair only part of a buffer, as this stays: " +
             Each->Statement + (Explains ? "; " + Why->Message : "")});
  }
}

void FixPolicy::join(const Results &Found) {
  for (const std::vector<uint64_t> &Names : Found.Repairs)
    for (uint64_t Name : Names)
      Same.unionSets(Names.front(), Name);
  DenseMap<unsigned, uint64_t> ByGroup;
  for (const Finding &F : Found.Findings)
    if (F.FixGroup)
      Same.unionSets(
          ByGroup.try_emplace(*F.FixGroup, F.InLedger.Repair).first->second,
          F.InLedger.Repair);
}

DenseSet<uint64_t> FixPolicy::started() {
  DenseSet<uint64_t> Leaders;
  for (uint64_t Name : Started)
    Leaders.insert(Same.getLeaderValue(Name));
  return Leaders;
}

void FixPolicy::chooseAgain(Results &Found) {
  FixPolicy Copy = *this;
  Copy.choose(Found);
}

void FixPolicy::choose(Results &Found) {
  for (Finding &F : Found.Findings)
    if (F.FixSafety == Safety::Unsafe && !MakesUnsafe)
      dropFix(F);
  join(Found);

  DenseSet<uint64_t> Wanted = started();
  Blockers InTheWay;
  for (const Finding &F : Unfinished)
    InTheWay[repairOf(F)].push_back(&F);
  for (const Finding &F : Found.Findings) {
    if (F.fixable() && F.InLedger.StartsRepair &&
        (!F.InLedger.IsHidden || (IsFixing && !F.InLedger.IsRemote)))
      Wanted.insert(repairOf(F));
    if (F.InLedger.Blocks && !F.fixable() && (!IsFixing || MakesUnsafe))
      InTheWay[repairOf(F)].push_back(&F);
  }
  for (Finding &F : Found.Findings) {
    if (!F.fixable())
      continue;
    const auto Blocked = InTheWay.find(repairOf(F));
    if (Blocked != InTheWay.end())
      markUnsafe(F, Blocked->second);
    if (!Wanted.contains(repairOf(F)) ||
        (F.FixSafety == Safety::Unsafe && !MakesUnsafe))
      dropFix(F);
  }
}

/// Where a repair has no finding to take its edits, --fix shows the entries.
void FixPolicy::giveHiddenEdits(std::vector<Finding> &Findings) {
  DenseMap<uint64_t, Finding *> ByRepair;
  DenseMap<unsigned, Finding *> ByGroup;
  DenseMap<const Finding *, size_t> TakenIn;
  for (Finding &F : Findings) {
    if (!F.FixGroup)
      continue;
    if (!F.InLedger.IsHidden) {
      ByRepair.try_emplace(repairOf(F),
                           ByGroup.try_emplace(*F.FixGroup, &F).first->second);
      continue;
    }
    Finding *Holder = ByGroup.lookup(*F.FixGroup);
    if (!Holder)
      Holder = ByRepair.lookup(repairOf(F));
    if (!Holder) {
      F.InLedger.IsHidden = false;
      continue;
    }
    append_range(Holder->Edits, std::exchange(F.Edits, {}));
    const bool IsListed = ++TakenIn[Holder] <= MaxTakenIn;
    if (IsListed)
      Holder->Notes.push_back(
          {Note::Advice, F.Where, "the fix takes in this too: " + F.Statement});
    copy_if(F.Notes, std::back_inserter(Holder->Notes), [&](const Note &N) {
      return IsListed ? N.Kind == Note::Advice : N.Message == WideDivisionNote;
    });
  }
  for (Finding *Holder : make_second_range(ByGroup))
    sort(Holder->Edits, [](const Edit &A, const Edit &B) {
      return std::tie(A.File, A.Offset) < std::tie(B.File, B.Offset);
    });
}

void FixPolicy::fold(Report &R) {
  Blocking.clear();
  for (const Finding &F : R.Findings) {
    if (F.fixable())
      Started.push_back(F.InLedger.Repair);
    if (F.InLedger.Blocks && IsFixing)
      Blocking.push_back(F);
  }
  giveHiddenEdits(R.Findings);
  const DenseSet<uint64_t> Begun = started();
  for (Finding &F : std::exchange(R.Findings, {}))
    if (!F.InLedger.IsHidden)
      R.Findings.push_back(std::move(F));
    else if (!F.fixable() &&
             (!F.InLedger.IsRemote || Begun.contains(repairOf(F))))
      R.Entries.push_back({F.Where, F.Statement, F.InLedger.IsUnseen});
  sort(R.Findings, isListedBefore);
}

bool FixPolicy::giveUpUnfinished(function_ref<void(Finding &)> ToOriginal) {
  const DenseSet<uint64_t> Begun = started();
  const size_t Known = Unfinished.size();
  for (Finding &F : Blocking)
    if (!MakesUnsafe && Begun.contains(repairOf(F))) {
      ToOriginal(F);
      Unfinished.push_back(std::move(F));
    }
  Started.clear();
  return Unfinished.size() > Known;
}

} // namespace alloclint
