#include "fix/Closure.h"
#include "fix/Rule.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint::fix {

static constexpr size_t MaxObstacles = 12;

void Closer::addEntity(unsigned Entity, unsigned From) {
  if (From == NoIndex && Plan.First == NoIndex)
    Plan.First = Entity;
  if (Wide.contains(Entity))
    Plan.Joins.insert(Entity);
  else
    Plan.Entities.insert({Entity, From});
}

void Closer::addCounter(unsigned Entity, unsigned From) {
  addEntity(Entity, From);
  if (!Counters.contains(Entity) && Plan.Counters.insert(Entity).second)
    NewCounters.push_back(Entity);
}

/// Behind `i < n`, a wide i is no larger than a narrow n.
bool Closer::isHeldBack(HeldBack Use) {
  const Survey &Own = All.survey(Use.Unit);
  const Flow &F = Own.Flows[Use.Flow];
  if (!Rule(All, Use.Unit).canStayNarrow(F))
    return false;
  const unsigned Limit =
      All.entity(Use.Unit, Own.Terms[Own.Terms[F.Start].Limit].Carrier);
  if (Limit == NoIndex)
    return true;
  if (Wide.contains(Limit) || Plan.Entities.contains(Limit))
    return false;
  Plan.Held.emplace_back(Limit, Use);
  return true;
}

void Closer::addFlow(unsigned Unit, unsigned Index, Role Why, unsigned From) {
  const Flow &F = All.survey(Unit).Flows[Index];
  const Rule Safe(All, Unit);
  const bool IsHeld =
      Why == Role::Use &&
      (!F.Into.empty() || F.Refused != NoIndex || F.Start != F.Top) &&
      isHeldBack({Unit, Index});
  const bool IsCut = Why == Role::Use &&
                     (Safe.isCutOnTheWay(F) || (IsHeld && F.Start != F.Top));
  const bool Fits = IsCut || IsHeld || F.Fits ||
                    (F.FitsUnlessSize && Why == Role::Index) ||
                    (Why == Role::Use && Safe.receiverWraps(F));
  unsigned Obstacle = F.Blocked != NoIndex || Fits ? F.Blocked : F.Refused;
  if (Obstacle != NoIndex && !IsCut)
    return Plan.Obstacles.push_back(All.obstacle(Unit, Obstacle));
  if (IsCut && From != NoIndex &&
      All.views(From).front().Seen->Kind == Carrier::Cast)
    return Plan.Obstacles.push_back(
        {All.locate(Unit, All.survey(Unit).Terms[F.Start].Where),
         "the arithmetic around this cast wraps at 32 bits; change that "
         "first"});
  Plan.Trees[{Unit, F.Top}].add({Unit, &F, F.Sign,
                                 Why == Role::Size || Why == Role::Step,
                                 Why == Role::Size || Why == Role::Index, Fits,
                                 Why == Role::Store, From});
  if (Fits)
    return;
  for (unsigned Receiver : F.Into)
    addEntity(All.entity(Unit, Receiver), From);
  for (unsigned Counter : F.Followers)
    addCounter(All.entity(Unit, Counter), From);
  if (F.Later != NoIndex)
    addFlow(Unit, F.Later, Role::Use, From);
}

void Closer::addFlows(unsigned Entity, std::vector<unsigned> Carrier::*List,
                      Role Why) {
  // A template's own view of a use counts only where no instantiation has one.
  DenseSet<PlaceKey> Instantiated;
  for (bool Patterns : {false, true})
    for (auto [Unit, C] : All.views(Entity))
      for (unsigned Index : C->*List) {
        const Flow &F = All.survey(Unit).Flows[Index];
        PlaceKey Place = All.keyOf(Unit, F.From);
        if (F.InPattern != Patterns ||
            (Patterns && Instantiated.contains(Place)))
          continue;
        if (!Patterns)
          Instantiated.insert(Place);
        if (List == &Carrier::Parsers)
          Plan.Hazards.insert(All.keyOf(Unit, F.Start));
        addFlow(Unit, Index, Why, Entity);
      }
}

void Closer::expand(unsigned Entity) {
  auto Known = Stuck.find(Entity);
  Plan.Obstacles =
      Known != Stuck.end() ? Known->second : All.obstaclesOf(Entity);
  if (TakesDoubts)
    dropDoubts(Plan.Obstacles);
  bool IsFixed = Known != Stuck.end() ||
                 any_of(All.views(Entity), [](const Atlas::View &V) {
                   return !V.Seen->Obstacles.empty();
                 });
  if (!IsFixed) {
    addFlows(Entity, &Carrier::Uses, Role::Use);
    std::vector<HeldBack> Freed = Held.lookup(Entity);
    for (auto [Limit, Use] : Plan.Held)
      if (Limit == Entity)
        Freed.push_back(Use);
    for (const HeldBack Use : Freed)
      addFlow(Use.Unit, Use.Flow, Role::Use, Entity);
    addFlows(Entity, &Carrier::Parsers, Role::Size);
    addFlows(Entity, &Carrier::Stores, Role::Store);
    for (auto [Unit, C] : All.views(Entity))
      for (unsigned Tie : C->Ties)
        addEntity(All.entity(Unit, Tie), Entity);
  }
  markStuck(Entity);
}

void Closer::markStuck(unsigned Entity) {
  if (Plan.Obstacles.size() > MaxObstacles) {
    // Whether --whole-program would help depends on those that it cannot lift.
    std::partition(Plan.Obstacles.begin(), Plan.Obstacles.end(),
                   [](const Hindrance &H) { return !H.IsInterface; });
    Plan.Obstacles.resize(MaxObstacles);
  }
  // All that flows into it is stuck too, so no later finding walks this way.
  for (; Entity != NoIndex && !Plan.Obstacles.empty();
       Entity = Plan.Entities.lookup(Entity))
    Stuck[Entity] = Plan.Obstacles;
}

void Closer::start(unsigned Unit, const Start &S, bool IsSize) {
  const Survey &Own = All.survey(Unit);
  if (S.Obstacle != NoIndex)
    Plan.Obstacles.push_back(All.obstacle(Unit, S.Obstacle));
  if (S.Carrier != NoIndex && S.Kind == HazardKind::Counter)
    addCounter(All.entity(Unit, S.Carrier), NoIndex);
  else if (S.Carrier != NoIndex)
    addEntity(All.entity(Unit, S.Carrier), NoIndex);
  if (S.Flow == NoIndex)
    return;
  const Flow &F = Own.Flows[S.Flow];
  Plan.Hazards.insert(All.keyOf(Unit, S.Term));
  if (S.Kind != HazardKind::Conversion)
    return addFlow(Unit, S.Flow, IsSize ? Role::Size : Role::Index, NoIndex);

  // What is narrowed may be wide already, and then needs no edit of its own.
  Plan.Sign.MayBeNegative |= S.IsSigned;
  addFlow(Unit, S.Flow, Role::Step, NoIndex);
  if (Plan.Obstacles.empty() && F.Into.empty() && F.Patches.empty() &&
      !F.NeedsEdits && Own.Terms[S.Term].Kind == Term::Cut)
    Plan.Obstacles.push_back(
        {{},
         "what receives the value has no 64-bit form; make sure that it "
         "fits, or work in parts"});
}

/// Returns whether the edits asked for more to be planned.
bool Closer::tryEdits() {
  Draft Fix(All);
  Requests Wanted;
  auto IsWide = [&](unsigned E) {
    return Wide.contains(E) || Plan.Entities.contains(E);
  };
  auto IsHazard = [&](const PlaceKey &Term) {
    return Hazards.contains(Term) || Plan.Hazards.contains(Term);
  };
  Widener Writer(All, IsWide, IsHazard, Fix, &Wanted);
  unsigned Doubted = NoIndex;
  for (const Tree &Each : make_second_range(Plan.Trees)) {
    const size_t Known = Fix.Obstacles.size();
    Writer.rewrite(Each);
    if (Doubted == NoIndex && Fix.Obstacles.size() > Known &&
        Fix.Obstacles.back().IsDoubt)
      Doubted = Each.From;
  }
  if (TakesDoubts)
    dropDoubts(Fix.Obstacles);
  bool Asked = !Wanted.Entities.empty();
  for (unsigned Entity : Wanted.Entities)
    addEntity(Entity, NoIndex);
  for (auto [Unit, Twin] : Wanted.Flows)
    if (All.Options.Level != FixLevel::Plain &&
        Requested.insert({Unit, Twin}).second) {
      addFlow(Unit, Twin, Role::Use, NoIndex);
      Asked = true;
    }
  if (Asked)
    return true;
  Plan.Obstacles = std::move(Fix.Obstacles);
  markStuck(TakesDoubts ? NoIndex : Doubted);
  return false;
}

Closure Closer::close(const FindingToFix &C) {
  for (const FindingToFix::View &V : C.Views)
    for (unsigned Hazard : reverse(V.Steps))
      start(V.Unit, All.survey(V.Unit).Starts[Hazard], C.IsSize);
  return finish();
}

Closure Closer::close(unsigned Entity) {
  addEntity(Entity, NoIndex);
  return finish();
}

Closure Closer::finish() {
  for (size_t Next = 0; Plan.Obstacles.empty();) {
    if (Next < Plan.Entities.size())
      expand((Plan.Entities.begin() + static_cast<ptrdiff_t>(Next++))->first);
    else if (!NewCounters.empty())
      addFlows(NewCounters.pop_back_val(), &Carrier::Steps, Role::Step);
    else if (!tryEdits())
      break;
  }
  NewCounters.clear();
  Requested.clear();
  return std::exchange(Plan, {});
}

void Closer::accept(const Closure &Accepted) {
  for (unsigned Entity : make_first_range(Accepted.Entities))
    Wide.insert(Entity);
  for (auto [Limit, Use] : Accepted.Held)
    Held[Limit].push_back(Use);
  Hazards.insert(Accepted.Hazards.begin(), Accepted.Hazards.end());
  Counters.insert(Accepted.Counters.begin(), Accepted.Counters.end());
}

} // namespace alloclint::fix
