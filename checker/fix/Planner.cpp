#include "fix/Planner.h"
#include "fix/Closure.h"
#include "fix/Offers.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint::fix {
namespace {

class Planner {
public:
  Planner(MutableArrayRef<FindingToFix> ToFix, const Atlas &All,
          bool TakesDoubts)
      : ToFix(ToFix), All(All), TakesDoubts(TakesDoubts),
        Closures(All, TakesDoubts), Groups(ToFix.size()) {}

  std::vector<Group> run();

private:
  std::vector<Hindrance> attempt(unsigned Index);
  void noteSuppressed(const FindingToFix &C);
  Draft write(ArrayRef<unsigned> Members);
  std::string remedyOf(const Closure &Plan, StringRef Type) const;

  MutableArrayRef<FindingToFix> ToFix;
  const Atlas &All;
  bool TakesDoubts;
  Closer Closures;
  /// By finding, for those that have a fix.
  std::map<unsigned, Closure> Plans;
  IntEqClasses Groups;
  /// For each entity, and each expression or declaration: a finding that has
  /// it.
  DenseMap<unsigned, unsigned> EntityOwners;
  DenseMap<PlaceKey, unsigned> PlaceOwners;
  /// By the first finding of a group: a suppressed finding that it would
  /// change.
  DenseMap<unsigned, const FindingToFix *> Suppressed;
  /// The trees, by unit and top, that moving a sizeof repairs.
  DenseSet<std::pair<unsigned, unsigned>> Moved;
};

std::vector<Hindrance> Planner::attempt(unsigned Index) {
  Closure Plan = Closures.close(ToFix[Index]);
  if (!Plan.Obstacles.empty())
    return std::move(Plan.Obstacles);
  if (Plan.Trees.empty() && Plan.Entities.empty() && Plan.Joins.empty())
    return {};
  auto Claim = [&](auto &Owners, auto Part) {
    Groups.join(Index, Owners.try_emplace(Part, Index).first->second);
  };
  for (auto [Unit, Top] : make_first_range(Plan.Trees))
    Claim(PlaceOwners, All.keyOf(Unit, Top));
  for (unsigned Entity : Plan.Joins)
    Claim(EntityOwners, Entity);
  for (unsigned Entity : make_first_range(Plan.Entities)) {
    Claim(EntityOwners, Entity);
    // Neighbours in `int a, b;` share its words and commas.
    for (auto [Unit, C] : All.views(Entity))
      for (const Declarator &D : C->Declarators)
        Claim(PlaceOwners, All.keyOf(Unit, D.Type.Where, /*Tag=*/NoIndex));
  }
  Closures.accept(Plan);
  Plans[Index] = std::move(Plan);
  return {};
}

void Planner::noteSuppressed(const FindingToFix &C) {
  auto Note = [&](const auto &Owners, auto Part) {
    if (auto Found = Owners.find(Part); Found != Owners.end())
      Suppressed.try_emplace(Groups.findLeader(Found->second), &C);
  };
  for (const FindingToFix::View &V : C.Views)
    for (unsigned Step : V.Steps) {
      const Survey &Own = All.survey(V.Unit);
      const Start &S = Own.Starts[Step];
      if (S.Carrier != NoIndex)
        Note(EntityOwners, All.entity(V.Unit, S.Carrier));
      if (S.Flow == NoIndex)
        continue;
      Note(PlaceOwners, All.keyOf(V.Unit, Own.Flows[S.Flow].Top));
      for (unsigned Receiver : Own.Flows[S.Flow].Into)
        Note(EntityOwners, All.entity(V.Unit, Receiver));
    }
}

/// Writes one group's fix, now that all its carriers are known.
Draft Planner::write(ArrayRef<unsigned> Members) {
  auto IsWide = [&](unsigned Entity) { return Closures.isWide(Entity); };
  auto IsHazard = [&](const PlaceKey &Term) { return Closures.isHazard(Term); };
  Draft Fix(All);
  MapVector<std::pair<unsigned, unsigned>, Tree> Trees;
  for (unsigned Member : Members) {
    const Closure &Plan = Plans[Member];
    Fix.Sign.add(Plan.Sign);
    for (unsigned Entity : make_first_range(Plan.Entities))
      Widener(All, IsWide, IsHazard, Fix, nullptr).retype(Entity);
    for (const auto &[Top, Each] : Plan.Trees)
      Trees[Top].add(Each);
  }
  // The views of one expression may need less than each other, but no other.
  std::map<PlaceKey, Draft> Views;
  for (const auto &[Top, Each] : Trees) {
    Draft Own(All);
    if (Widener(All, IsWide, IsHazard, Own, nullptr).rewrite(Each))
      Moved.insert(Top);
    Draft &Others =
        Views.try_emplace(All.keyOf(Top.first, Top.second), All).first->second;
    if (!Others.includes(Own) && !Own.includes(Others))
      Fix.Obstacles.push_back(
          {{},
           "no one edit suits every file and instantiation that uses "
           "this; widen it by hand"});
    Others.add(Own);
    Fix.add(Own);
  }
  if (auto Found = Suppressed.find(Members.front()); Found != Suppressed.end())
    Fix.Obstacles.push_back({Found->second->Where,
                             "it would also change this suppressed expression; "
                             "remove its NOLINT, or suppress both"});
  return Fix;
}

std::string Planner::remedyOf(const Closure &Plan, StringRef Type) const {
  SmallVector<unsigned> Entities(make_first_range(Plan.Entities));
  if (Plan.First != NoIndex)
    Entities.insert(Entities.begin(), Plan.First);
  for (unsigned Entity : Entities) {
    const Carrier &C = *All.views(Entity).front().Seen;
    if (C.Kind == Carrier::Result)
      return ("return '" + Type + "'").str();
    if (C.Kind == Carrier::Variable)
      return ("declare '" + C.Name + "' as '" + Type + "'").str();
  }
  if (!Plan.Trees.empty() && Moved.contains(Plan.Trees.front().first))
    return "multiply by '" + Plan.Trees.front().second.Path->Sizeof + "' first";
  return ("compute it in '" + Type + "'").str();
}

std::vector<Group> Planner::run() {
  MapVector<unsigned, std::vector<Hindrance>> Failed;
  for (auto [Index, C] : enumerate(ToFix))
    if (C.Reported)
      if (std::vector<Hindrance> Why = attempt(Index); !Why.empty())
        Failed[Index] = std::move(Why);
  for (auto &[Index, Why] : Failed) {
    // A carrier that was widened since may have cured a product in a macro.
    if (!EntityOwners.empty())
      Why = attempt(Index);
    if (!Why.empty())
      ToFix[Index].Remedy = "keep it in 64 bits";
    ToFix[Index].Obstacles = std::move(Why);
  }
  for (const FindingToFix &C : ToFix)
    if (C.Suppressed)
      noteSuppressed(C);

  MapVector<unsigned, SmallVector<unsigned, 1>> ByGroup;
  for (unsigned Index : make_first_range(Plans))
    ByGroup[Groups.findLeader(Index)].push_back(Index);
  std::vector<Group> Planned;
  for (auto &Members : make_second_range(ByGroup)) {
    Draft Fix = write(Members);
    if (TakesDoubts)
      dropDoubts(Fix.Obstacles);
    std::optional<std::vector<Edit>> Edits = Fix.finish();
    if (Fix.Obstacles.empty() && (!Edits || Edits->empty()))
      Fix.Obstacles.push_back({{},
                               "the edits that its parts need do not fit "
                               "together; widen it by hand"});
    for (unsigned Member : Members) {
      ToFix[Member].Remedy = remedyOf(Plans[Member], Fix.wideType());
      ToFix[Member].Obstacles = Fix.Obstacles;
    }
    if (Edits && Fix.Obstacles.empty())
      Planned.push_back({std::move(Members), std::move(*Edits)});
  }
  return Planned;
}

} // namespace
} // namespace alloclint::fix

namespace alloclint::fix {

/// Plans once more, past the doubts, and adds the fixes that this gives to
/// Safe.
static std::vector<Group> addUnsafe(MutableArrayRef<FindingToFix> ToFix,
                                    std::vector<Group> Safe, const Atlas &All,
                                    bool MakesUnsafe, FixVeto Veto) {
  std::vector<FindingToFix> Again(ToFix.begin(), ToFix.end());
  for (FindingToFix &C : Again)
    // Nobody is shown a hidden entry, so nobody could judge its unsafe fix.
    if (!std::exchange(C.Obstacles, {}).empty() &&
        C.Reported->InLedger.IsHidden)
      C.Reported = nullptr;
  std::vector<Group> Groups = reviewGroups(
      Again, Planner(Again, All, /*TakesDoubts=*/true).run(), Veto);
  for (auto [C, Retried] : zip_equal(ToFix, Again))
    if (Retried.Reported && (MakesUnsafe || !C.Obstacles.empty())) {
      C.Remedy = std::move(Retried.Remedy);
      if (!Retried.Obstacles.empty())
        C.Obstacles = std::move(Retried.Obstacles);
    }
  if (MakesUnsafe)
    return Groups;
  for (Group &Each : Groups) {
    erase_if(Each.ToFix,
             [&](unsigned Member) { return ToFix[Member].Obstacles.empty(); });
    if (!Each.ToFix.empty())
      Safe.push_back(std::move(Each));
  }
  return Safe;
}

} // namespace alloclint::fix

void alloclint::planFixes(MutableArrayRef<FindingToFix> ToFix,
                          ArrayRef<SurveyedUnit> Units, FixLevel Level,
                          bool MakesUnsafe, FixVeto Veto) {
  using namespace fix;
  if (none_of(ToFix, [](const FindingToFix &C) { return C.Reported; }))
    return;
  const Atlas All(Units, Level);
  std::vector<Group> Groups = reviewGroups(
      ToFix, Planner(ToFix, All, /*TakesDoubts=*/false).run(), Veto);
  if (any_of(ToFix, [](const FindingToFix &C) {
        return any_of(C.Obstacles,
                      [](const Hindrance &H) { return H.IsDoubt; }) &&
               !C.Reported->InLedger.IsHidden;
      }))
    Groups = addUnsafe(ToFix, std::move(Groups), All, MakesUnsafe, Veto);
  handOver(ToFix, std::move(Groups));
}
