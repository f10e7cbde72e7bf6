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

  /// See planFixes().
  bool CanBeShorter = false;

private:
  std::vector<Hindrance> attempt(unsigned Index);
  void accept(unsigned Index, Closure Plan);
  bool isFree(const Closure &Plan);
  bool touches(const FindingToFix &C, const Closure &Plan) const;
  void saveCasts();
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
  accept(Index, std::move(Plan));
  return {};
}

void Planner::accept(unsigned Index, Closure Plan) {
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
  const auto [Own, IsNew] = Plans.try_emplace(Index, Plan);
  if (IsNew)
    return;
  for (const auto &[Top, Each] : Plan.Trees)
    Own->second.Trees[Top].add(Each);
  for (const auto &Each : Plan.Entities)
    Own->second.Entities.insert(Each);
}

/// Whether the plan retypes one declaration, needs no other edit, and slows no
/// division.
bool Planner::isFree(const Closure &Plan) {
  if (!Plan.Obstacles.empty() || Plan.Entities.size() != 1 ||
      !Plan.Counters.empty())
    return false;
  const unsigned Entity = Plan.Entities.front().first;
  auto IsWide = [&](unsigned Each) {
    return Each == Entity || Closures.isWide(Each);
  };
  auto WasWide = [&](unsigned Each) { return Closures.isWide(Each); };
  auto IsHazard = [&](const PlaceKey &Term) { return Closures.isHazard(Term); };
  Draft Before(All), After(All);
  for (const Tree &Each : make_second_range(Plan.Trees)) {
    Widener(All, WasWide, IsHazard, Before, nullptr).rewrite(Each);
    Widener(All, IsWide, IsHazard, After, nullptr).rewrite(Each);
  }
  return Before.includes(After) &&
         After.Divisions.size() == Before.Divisions.size() &&
         all_of(All.views(Entity), [](const Atlas::View &V) {
           return all_of(V.Seen->Declarators, [](const Declarator &D) {
             return !D.CommaBefore.Where.isValid() &&
                    !D.CommaAfter.Where.isValid();
           });
         });
}

bool Planner::touches(const FindingToFix &C, const Closure &Plan) const {
  return any_of(C.Views, [&](const FindingToFix::View &V) {
    const Survey &Own = All.survey(V.Unit);
    return any_of(V.Steps, [&](unsigned Step) {
      const unsigned Flow = Own.Starts[Step].Flow;
      return Flow != NoIndex &&
             Plan.Trees.contains({V.Unit, Own.Flows[Flow].Top});
    });
  });
}

/// Retypes a variable, or casts in a macro's body, in place of a cast at each
/// of several uses.
void Planner::saveCasts() {
  std::map<unsigned, std::pair<std::set<PlaceKey>, unsigned>> ByEntity;
  for (const unsigned Index : make_first_range(Plans))
    for (const auto &[Entity, Casts] : write(Index).Savings)
      ByEntity.try_emplace(Entity, std::set<PlaceKey>(), Index)
          .first->second.first.insert(Casts.begin(), Casts.end());
  for (const auto &[Entity, Saved] : ByEntity) {
    if (Saved.first.size() < 2)
      continue;
    Closure Plan = Closures.close(Entity);
    if (!isFree(Plan))
      continue;
    // It joins every fix that has one of its uses.
    SmallVector<unsigned> Joined = {Saved.second};
    for (auto [Unit, Top] : make_first_range(Plan.Trees))
      if (const auto Owner = PlaceOwners.find(All.keyOf(Unit, Top));
          Owner != PlaceOwners.end())
        Joined.push_back(Owner->second);
    for (const unsigned Other : Plan.Joins)
      Joined.push_back(EntityOwners.lookup(Other));
    const bool MayShare =
        all_of(Joined, [&](unsigned Each) { return ToFix[Each].MayShare; });
    CanBeShorter |= !MayShare;
    // It must not repair in passing what is suppressed, or has no fix.
    if (MayShare && none_of(enumerate(ToFix), [&](const auto &Each) {
          return (Each.value().Suppressed || Each.value().Reported) &&
                 !Plans.count(Each.index()) && touches(Each.value(), Plan);
        }))
      accept(Saved.second, std::move(Plan));
  }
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
  saveCasts();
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
      Planned.push_back(
          {std::move(Members), std::move(*Edits), std::move(Fix.Divisions)});
  }
  return Planned;
}

} // namespace
} // namespace alloclint::fix

namespace alloclint::fix {

/// Plans once more, past the doubts, and adds the fixes that this gives to
/// Safe.
static std::vector<Group> addUnsafe(MutableArrayRef<FindingToFix> ToFix,
                                    std::vector<Group> Safe, const Atlas &All) {
  const bool MakesUnsafe = All.Options.MakesUnsafe;
  std::vector<FindingToFix> Again(ToFix.begin(), ToFix.end());
  for (FindingToFix &C : Again)
    // Nobody is shown a hidden entry, so nobody could judge its unsafe fix.
    if (!std::exchange(C.Obstacles, {}).empty() &&
        C.Reported->InLedger.IsHidden)
      C.Reported = nullptr;
  std::vector<Group> Groups = reviewGroups(
      Again, Planner(Again, All, /*TakesDoubts=*/true).run(), All.Options.Veto);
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

bool alloclint::planFixes(MutableArrayRef<FindingToFix> ToFix,
                          ArrayRef<SurveyedUnit> Units,
                          const PlanOptions &Options) {
  using namespace fix;
  if (none_of(ToFix, [](const FindingToFix &C) { return C.Reported; }))
    return false;
  const Atlas All(Units, Options);
  Planner Safe(ToFix, All, /*TakesDoubts=*/false);
  std::vector<Group> Groups = reviewGroups(ToFix, Safe.run(), Options.Veto);
  if (any_of(ToFix, [](const FindingToFix &C) {
        return any_of(C.Obstacles,
                      [](const Hindrance &H) { return H.IsDoubt; }) &&
               !C.Reported->InLedger.IsHidden;
      }))
    Groups = addUnsafe(ToFix, std::move(Groups), All);
  handOver(ToFix, std::move(Groups));
  return Safe.CanBeShorter;
}
