#include "fix/GuardPlanner.h"
#include "fix/Draft.h"
#include "fix/Offers.h"
#include "fix/Rule.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace alloclint::fix {
namespace {

/// A unit, and one of its needs or guards.
using InUnit = std::pair<unsigned, unsigned>;
using GuardSet = SetVector<InUnit>;

class GuardPlanner {
public:
  GuardPlanner(MutableArrayRef<FindingToFix> ToFix, const Atlas &All,
               bool TakesDoubts)
      : ToFix(ToFix), All(All), TakesDoubts(TakesDoubts) {}

  /// Gives an obstacle to each of the wanted findings that gets no guard.
  std::vector<Group> run(ArrayRef<unsigned> Wanted);

private:
  const Need &need(InUnit At) const {
    return All.survey(At.first).Needs[At.second];
  }
  const GuardSite &guard(InUnit At) const {
    return All.survey(At.first).Guards[At.second];
  }
  SmallVector<InUnit> needsOf(FindingToFix &C) const;
  void addOwnGuards(InUnit At, GuardSet &Found) const;
  bool isMet(InUnit At, GuardSet *Used = nullptr) const;
  bool areMet(unsigned Finding, GuardSet *Used = nullptr) const {
    return all_of(Needs.find(Finding)->second,
                  [&](InUnit At) { return isMet(At, Used); });
  }
  void explain(InUnit At, std::vector<Hindrance> &Why) const;
  void choose();
  void dropNeedless();
  std::optional<Group> write(ArrayRef<unsigned> Members);

  MutableArrayRef<FindingToFix> ToFix;
  const Atlas &All;
  bool TakesDoubts;
  /// By finding.
  MapVector<unsigned, SmallVector<InUnit>> Needs;
  DenseSet<InUnit> Chosen;
};

SmallVector<InUnit> GuardPlanner::needsOf(FindingToFix &C) const {
  SmallVector<InUnit> Found;
  for (const FindingToFix::View &V : C.Views)
    for (const unsigned Step : V.Steps) {
      const Start &S = All.survey(V.Unit).Starts[Step];
      if (const Rule Safe(All, V.Unit);
          S.Term != NoIndex && Safe.has(S.Term, Wraps | MayBeHash))
        C.Obstacles = {Safe.doubtOfWrapping(S.Term)};
      if (S.Need != NoIndex)
        Found.emplace_back(V.Unit, S.Need);
    }
  for (const FindingToFix::View &V : C.Sides)
    Found.emplace_back(V.Unit, All.survey(V.Unit).SideNeeds[V.Steps[0]]);
  // A header's kernel is launched in only some of the files that include it.
  if (auto IsUnused = [&](InUnit At) { return need(At).IsUnused; };
      !all_of(Found, IsUnused))
    erase_if(Found, IsUnused);
  return Found;
}

void GuardPlanner::addOwnGuards(InUnit At, GuardSet &Found) const {
  if (const InUnit Own = {At.first, need(At).Own};
      Own.second != NoIndex && (TakesDoubts || guard(Own).Doubt == NoIndex))
    Found.insert(Own);
  for (const unsigned Caller : need(At).Callers)
    addOwnGuards({At.first, Caller}, Found);
}

/// Used gets the guards that it rests on.
bool GuardPlanner::isMet(InUnit At, GuardSet *Used) const {
  const Need &Own = need(At);
  if (Own.IsMet)
    return true;
  for (const unsigned Guard : Own.Guards)
    if (Chosen.contains({At.first, Guard})) {
      if (Used)
        Used->insert({At.first, Guard});
      return true;
    }
  return !Own.Callers.empty() && all_of(Own.Callers, [&](unsigned Caller) {
    return isMet({At.first, Caller}, Used);
  });
}

void GuardPlanner::explain(InUnit At, std::vector<Hindrance> &Why) const {
  const Need &Own = need(At);
  if (isMet(At))
    return;
  if (const unsigned Index =
          Own.Own == NoIndex ? Own.Obstacle : guard({At.first, Own.Own}).Doubt;
      Index != NoIndex)
    return Why.push_back(All.obstacle(At.first, Index));
  for (const unsigned Caller : Own.Callers)
    explain({At.first, Caller}, Why);
}

/// Starts from the guards that were made for the findings. One that cannot be
/// met takes its own away, which may cost another its cover.
void GuardPlanner::choose() {
  for (size_t Before = 0;
       std::exchange(Before, Needs.size()) != Needs.size();) {
    GuardSet Own;
    for (const SmallVector<InUnit> &Each : make_second_range(Needs))
      for (const InUnit At : Each)
        addOwnGuards(At, Own);
    Chosen = {Own.begin(), Own.end()};
    SmallDenseSet<unsigned> Failed;
    for (const auto &[Finding, Each] : Needs)
      if (!areMet(Finding)) {
        Failed.insert(Finding);
        for (const InUnit At : Each)
          explain(At, ToFix[Finding].Obstacles);
      }
    Needs.remove_if(
        [&](const auto &Each) { return Failed.contains(Each.first); });
  }
}

void GuardPlanner::dropNeedless() {
  std::map<InUnit, SmallSetVector<unsigned, 4>> Served;
  for (const auto &[Finding, Each] : Needs)
    for (SmallVector<InUnit> Work = Each; !Work.empty();) {
      const InUnit At = Work.pop_back_val();
      for (const unsigned Guard : need(At).Guards)
        if (Chosen.contains({At.first, Guard}))
          Served[{At.first, Guard}].insert(Finding);
      for (const unsigned Caller : need(At).Callers)
        Work.emplace_back(At.first, Caller);
    }
  SmallVector<InUnit> Order(make_first_range(Served));
  sort(Order, [&](InUnit A, InUnit B) {
    return std::pair(Served[A].size(), A) < std::pair(Served[B].size(), B);
  });
  for (const InUnit Guard : Order) {
    Chosen.erase(Guard);
    if (!all_of(Served[Guard],
                [&](unsigned Finding) { return areMet(Finding); }))
      Chosen.insert(Guard);
  }
}

std::optional<Group> GuardPlanner::write(ArrayRef<unsigned> Members) {
  Draft Fix(All);
  Fix.Sign.Forced = true;
  for (const unsigned Member : Members) {
    GuardSet Used;
    areMet(Member, &Used);
    ToFix[Member].Remedy =
        "check '" + guard(Used.front()).Subject + "' on the host";
    for (const InUnit At : Used) {
      const GuardSite &Site = guard(At);
      Fix.replace(At.first, Site.Text);
      if (Site.Braces.Where.isValid())
        Fix.surround(At.first, Site.Braces);
      for (const Patch &Each : Site.Includes)
        Fix.replace(At.first, Each);
      if (Site.Doubt != NoIndex)
        ToFix[Member].Obstacles.push_back(All.obstacle(At.first, Site.Doubt));
    }
  }
  std::optional<std::vector<Edit>> Edits = Fix.finish();
  if (!Edits || !Fix.Obstacles.empty())
    return std::nullopt;
  return Group{SmallVector<unsigned, 1>(Members), std::move(*Edits)};
}

std::vector<Group> GuardPlanner::run(ArrayRef<unsigned> Wanted) {
  for (const unsigned Index : Wanted) {
    FindingToFix &C = ToFix[Index];
    C.Obstacles.clear();
    // A step that wraps on purpose must not stop the program.
    if (SmallVector<InUnit> Own = needsOf(C);
        C.Obstacles.empty() && !Own.empty())
      Needs[Index] = std::move(Own);
  }
  choose();
  dropNeedless();

  // Findings whose edits go to one place are one group.
  IntEqClasses Groups(ToFix.size());
  DenseMap<PlaceKey, unsigned> Owners;
  SmallVector<unsigned> Guarded;
  for (const unsigned Finding : make_first_range(Needs)) {
    GuardSet Used;
    areMet(Finding, &Used);
    if (Used.empty()) {
      ToFix[Finding].Obstacles.push_back(
          {{},
           "a guard covers this already, but not for every caller and every "
           "value; widen it instead"});
      continue;
    }
    Guarded.push_back(Finding);
    for (const InUnit At : Used)
      for (const Patch &Each :
           concat<const Patch>(ArrayRef(guard(At).Text), guard(At).Includes))
        Groups.join(Finding,
                    Owners.try_emplace(All.keyOf(At.first, Each.Where), Finding)
                        .first->second);
  }
  MapVector<unsigned, SmallVector<unsigned>> ByGroup;
  for (const unsigned Finding : Guarded)
    ByGroup[Groups.findLeader(Finding)].push_back(Finding);
  std::vector<Group> Planned;
  for (const SmallVector<unsigned> &Members : make_second_range(ByGroup))
    if (std::optional<Group> Written = write(Members))
      Planned.push_back(std::move(*Written));
  return Planned;
}

} // namespace
} // namespace alloclint::fix

void alloclint::planGuards(MutableArrayRef<FindingToFix> ToFix,
                           ArrayRef<SurveyedUnit> Units,
                           const PlanOptions &Options) {
  using namespace fix;
  const Atlas All(Units, Options);
  SmallVector<unsigned> Wanted;
  for (auto [Index, C] : enumerate(ToFix)) {
    // No buffer grows, so no copy can outgrow one.
    C.Buffers.clear();
    if (C.Reported)
      Wanted.push_back(Index);
  }
  std::vector<Group> Groups = reviewGroups(
      ToFix, GuardPlanner(ToFix, All, Options.MakesUnsafe).run(Wanted),
      Options.Veto);
  // The guards that are in doubt are only reported, as unsafe fixes.
  erase_if(Wanted, [&](unsigned Index) {
    return none_of(ToFix[Index].Obstacles, std::mem_fn(&Hindrance::IsDoubt));
  });
  if (!Options.MakesUnsafe)
    for (Group &Each :
         GuardPlanner(ToFix, All, /*TakesDoubts=*/true).run(Wanted))
      Groups.push_back(std::move(Each));
  handOver(ToFix, std::move(Groups));
}

void alloclint::offerGuards(ArrayRef<FindingToFix> ToFix,
                            ArrayRef<SurveyedUnit> Units) {
  using namespace fix;
  const Atlas All(Units, {});
  for (FindingToFix Alone : ToFix)
    if (Alone.Reported)
      for (Group &Each :
           GuardPlanner(Alone, All, /*TakesDoubts=*/false).run(0U))
        Alone.Reported->GuardEdits = std::move(Each.Edits);
}
