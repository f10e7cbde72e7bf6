#include "fix/Widen.h"
#include "support/Stack.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint::fix {

void Tree::add(const Tree &Other) {
  if (!Path)
    From = Other.From;
  if (!Path || Other.MustBeWide || (Fits && !Other.Fits && !Other.IsStored))
    Path = Path && !Path->Factors.empty() ? Path : Other.Path;
  Unit = Other.Unit;
  Sign.add(Other.Sign);
  Exact |= Other.Exact;
  MustBeWide |= Other.MustBeWide;
  Fits &= Other.Fits;
  IsStored |= Other.IsStored;
}

bool Widener::isWide(unsigned Carrier) const {
  return Carrier != NoIndex && Widened(All.entity(Unit, Carrier));
}

/// Whether the other expansions of a macro argument can take a wide value.
bool Widener::twinsAllow(const CastSite &Site) {
  return all_of(Site.Twins, [&](unsigned Index) {
    const Flow &Twin = survey().Flows[Index];
    if (Twin.Blocked != NoIndex || !rule().isPlain(Twin))
      return false;
    if (Twin.Top == Top)
      return true;
    if (Twin.NeedsEdits)
      return false;
    if (Twin.Fits)
      return !Twin.CutBack.Where.isValid();
    auto IsWide = [&](unsigned Carrier) { return isWide(Carrier); };
    return Twin.Refused == NoIndex && Twin.Patches.empty() &&
           all_of(Twin.Into, IsWide) && all_of(Twin.Followers, IsWide);
  });
}

/// In place of a cast on `(int)x`, that cast gets another type.
bool Widener::retypesCast(const CastSite &Site) {
  if (!Wanted || Site.Cast == NoIndex ||
      rule().has(Site.Cast, Wraps | ConversionWraps | GoesNegative))
    return false;
  const unsigned Entity = All.entity(Unit, survey().Terms[Site.Cast].Carrier);
  if (Entity == NoIndex || Widened(Entity) || !All.obstaclesOf(Entity).empty())
    return false;
  Wanted->Entities.push_back(Entity);
  return true;
}

bool Widener::tryCast(const CastSite &Site) {
  if (retypesCast(Site))
    return true;
  if (!Site.Text.Where.isValid() || !twinsAllow(Site) ||
      (!Site.IsOpen && All.isFloating(Unit, Site.Text.Where)))
    return false;
  for (unsigned Twin : Site.Twins)
    Fix.Sign.add(survey().Flows[Twin].Sign);
  Fix.Sign.Forced |= Site.IsOpen;
  for (const unsigned Carrier : {Site.InBody, Site.Variable})
    if (Carrier != NoIndex)
      Fix.Savings[All.entity(Unit, Carrier)].insert(
          All.keyOf(Unit, Site.Text.Where));
  Fix.surround(Unit, Site.Text);
  return true;
}

void Widener::castOrBlock(unsigned Index) {
  const CastSite &Site = survey().Casts[Index];
  if (tryCast(Site))
    return;
  if (Wanted && Site.Text.Where.isValid() && !Site.Twins.empty())
    for (unsigned Twin : Site.Twins)
      if (!is_contained(Wanted->Flows, std::pair(Unit, Twin)))
        Wanted->Flows.emplace_back(Unit, Twin);
  if (Site.Obstacle != NoIndex)
    Fix.block(Unit, Site.Obstacle);
  else
    Fix.Obstacles.push_back({{},
                             "another file that includes this one has a "
                             "floating-point operand here; widen it by hand"});
}

/// Whether a macro is used more than once, and only where width is harmless.
bool Widener::servesOnlyOffsets(unsigned Entity) const {
  return All.views(Entity).size() > 1 && All.obstaclesOf(Entity).empty() &&
         all_of(All.views(Entity), [&](const Atlas::View &V) {
           return all_of(V.Seen->Uses, [&](unsigned Index) {
             const Flow &Use = All.survey(V.Unit).Flows[Index];
             return Use.Blocked == NoIndex && Use.Refused == NoIndex &&
                    Use.Into.empty() && Use.Followers.empty();
           });
         });
}

/// Widens an operand of T, whose parts are all narrow.
bool Widener::outgrow(const Term &T, bool Needed) {
  // A macro body is cast on the left, as a person would.
  SmallVector<unsigned, 2> Bodies;
  for (unsigned Index : T.Casts)
    if (unsigned Body = survey().Casts[Index].InBody; Wanted && Body != NoIndex)
      Bodies.push_back(All.entity(Unit, Body));
  auto Request = [&](unsigned Entity) {
    Wanted->Entities.push_back(Entity);
    return true;
  };
  for (unsigned Body : Bodies)
    if (Needed && servesOnlyOffsets(Body))
      return Request(Body);
  // A cast goes on another cast only if nothing else will do.
  for (const bool OnCasts : {false, true})
    for (unsigned Index : T.Casts)
      if (const CastSite &Site = survey().Casts[Index];
          Site.Cast == NoIndex || OnCasts ? tryCast(Site) : retypesCast(Site))
        return true;
  if (!Needed)
    return false;
  for (unsigned Body : Bodies)
    if (All.obstaclesOf(Body).empty())
      return Request(Body);
  if (!Bodies.empty() && !survey().Casts[T.Casts.front()].Text.Where.isValid())
    return Request(Bodies.front());
  castOrBlock(T.Casts.front());
  return true;
}

/// Gives the narrow parts of a mask or a call what the wide ones demand.
bool Widener::adaptParts(const Term &T, ArrayRef<bool> Wide) {
  if (T.Obstacle != NoIndex)
    Fix.block(Unit, T.Obstacle);
  for (const Patch &Each : T.Patches)
    Fix.replace(Unit, Each);
  for (auto [Part, Cast] : enumerate(T.Casts))
    if (Cast != NoIndex && (Part >= Wide.size() || !Wide[Part]))
      castOrBlock(Cast);
  return true;
}

void Widener::noteWide(unsigned Index) {
  Fix.Sign.add(survey().Terms[Index].WideSign);
  Fix.block(rule().doubtAbout(Index));
  if (const Term &T = survey().Terms[Index]; T.IsCostly)
    Fix.Divisions.push_back(All.locate(Unit, T.Where));
}

/// For a narrow term that a wide one takes in: widens the steps in it that may
/// go below zero, since the wide type would not wrap them back.
bool Widener::widenNegative(unsigned Index) {
  if (!rule().hidesItsSign(Index))
    return false;
  const Term &T = survey().Terms[Index];
  bool Wide = false;
  if (rule().has(Index, Wraps | MayBeHash)) {
    Fix.block(rule().doubtOfWrapping(Index));
    return false;
  }
  if (T.Kind == Term::Leaf && T.Carrier != NoIndex && Wanted) {
    if (!isWide(T.Carrier))
      Wanted->Entities.push_back(All.entity(Unit, T.Carrier));
    return true;
  }
  if (T.Kind == Term::Sum || T.Kind == Term::Product || T.Kind == Term::Follows)
    for (unsigned Part : T.Parts)
      Wide |= withStack([&] { return widenNegative(Part); });
  if (!Wide && (T.Kind == Term::Sum || T.Kind == Term::Product))
    Wide = outgrow(T, /*Needed=*/true);
  if (Wide)
    noteWide(Index);
  else
    Fix.block(rule().doubtOfHiddenSign(Index));
  return Wide;
}

/// Gives a step that wraps its old operands back, if casts can do that.
bool Widener::cutBack(const Term &T, ArrayRef<bool> Wide) {
  for (auto [Part, IsWide] : zip_equal(T.Parts, Wide))
    if (IsWide && !survey().Terms[Part].CutBack.Where.isValid())
      return false;
  for (auto [Part, IsWide] : zip_equal(T.Parts, Wide))
    if (IsWide)
      Fix.surround(Unit, survey().Terms[Part].CutBack);
  return true;
}

bool Widener::visit(unsigned Index, Reach Products) {
  const Term &T = survey().Terms[Index];
  Fix.Sign.add(T.Sign);
  bool Needed = Products != Reach::None && Overflows(All.keyOf(Unit, Index));
  const bool MayWrap = rule().has(Index, Wraps | MayBeHash);
  const unsigned HazardsBefore = Hazards;
  Hazards += Needed;
  Fix.Sign.IsNegative |= rule().has(Index, GoesNegative);
  if (T.IsSmallMask)
    Products = Reach::None;
  else if (Needed)
    Products = Reach::All;
  else if (MayWrap)
    Products = std::min(Products, Reach::Hazards);
  SmallVector<bool, 2> Parts;
  for (unsigned Part : T.Parts)
    Parts.push_back(withStack([&] { return visit(Part, Products); }));
  bool Wide = is_contained(Parts, true);
  // In a kernel, `base * n + row * 32` keeps the small offset in 32 bits.
  const bool MustGrow = Needed || (T.CanGrow && Products == Reach::All &&
                                   (!T.IsOnGpu || rule().has(Index, TooLarge)));
  const bool IsWideInBody = (T.Kind == Term::Product || T.Kind == Term::Sum) &&
                            any_of(T.Casts, [&](unsigned Cast) {
                              return isWide(survey().Casts[Cast].InBody);
                            });
  if (MayWrap && Wide && Hazards == HazardsBefore) {
    if (!IsWideInBody && cutBack(T, Parts))
      return false;
    Fix.block(rule().doubtOfWrapping(Index));
  }
  // A mask and a call take a narrow part as it is.
  if ((Wide || MustGrow || IsWideInBody) && T.Kind != Term::Mask &&
      T.Kind != Term::Generic)
    for (auto [Part, IsWide] : zip(T.Parts, Parts))
      Wide |= !IsWide && widenNegative(Part);

  switch (T.Kind) {
  case Term::Leaf:
    Wide = isWide(T.Carrier);
    if (Wide && rule().isCutForSpeed(Index) &&
        !isWide(survey().Terms[T.Limit].Carrier)) {
      Fix.surround(Unit, T.CutBack);
      return false;
    }
    break;
  case Term::Cut:
    Wide = Needed;
    break;
  case Term::Follows:
    for (auto [IsWide, Copy] : zip(Parts, T.Compared))
      if (IsWide && Copy != NoIndex && Products != Reach::None)
        Fix.Sign.Matters |= visit(Copy, Reach::All);
    break;
  case Term::Product:
  case Term::Sum:
    Wide |= IsWideInBody;
    if (!Wide && MustGrow)
      Wide = outgrow(T, Needed);
    break;
  case Term::Mask:
  case Term::Generic:
    Wide = (Wide || (T.CanGrow && MustGrow)) && adaptParts(T, Parts);
    break;
  case Term::Call:
    Wide = Needed && adaptParts(T, {});
    break;
  }
  if (Wide)
    noteWide(Index);
  return Wide;
}

/// Moving sizeof is enough for f * f * ... * f, with nothing wide in a factor.
bool Widener::movesSizeof(const Flow &Path) {
  Draft Scratch(All);
  Widener Trial(All, Widened, Overflows, Scratch, nullptr);
  Trial.Unit = Unit;
  Trial.Top = Top;
  if (Path.Factors.empty() ||
      any_of(
          Path.Factors,
          [&](unsigned Factor) { return Trial.visit(Factor, Reach::All); }) ||
      !Scratch.Obstacles.empty())
    return false;
  for (const Patch &Each : Path.SizeofPatches)
    Fix.replace(Unit, Each);
  return true;
}

bool Widener::rewrite(const Tree &T) {
  Unit = T.Unit;
  Top = T.Path->Top;
  // A size that wraps, or is negative, was no use to a working program.
  if (T.MustBeWide && (T.Exact || rule().isPlain(*T.Path)) &&
      movesSizeof(*T.Path))
    return true;
  Fix.Sign.add(T.Sign);
  bool Wide = visit(Top, T.Exact ? Reach::All : Reach::Hazards);
  if (T.IsStored) {
    Wide =
        Wide || (survey().Terms[Top].Kind != Term::Cut && widenNegative(Top));
    Fix.block(rule().doubtAtStore(Top));
  }
  // An unsigned variable never held a negative value.
  if (T.Path->IntoUnsigned && !Fix.Sign.Matters)
    Fix.Sign.MayBeNegative = false;
  if (!Wide) {
    if (T.MustBeWide)
      Fix.Obstacles.push_back(
          {{},
           "the step that overflows has no operand that a cast could "
           "widen; compute it in 64 bits by hand"});
    return false;
  }
  if (T.Fits && T.Path->CutBack.Where.isValid())
    Fix.surround(Unit, T.Path->CutBack);
  if (!T.Fits)
    for (const Patch &Each : T.Path->Patches)
      Fix.replace(Unit, Each);
  if (!T.Fits || T.Path->Update != NoIndex)
    Fix.block(rule().doubtAtReceiver(*T.Path));
  if (T.Path->IfSigned.Where.isValid() && rule().needsUnsigned(*T.Path))
    Fix.surround(Unit, T.Path->IfSigned, Draft::When::Signed);
  if (!T.Fits && T.Path->IfInt64.Where.isValid())
    Fix.surround(Unit, T.Path->IfInt64, Draft::When::Int64);
  return false;
}

void Widener::retype(unsigned Entity) {
  for (auto [In, C] : All.views(Entity)) {
    Fix.Sign.add(C->Sign);
    for (const Declarator &D : C->Declarators) {
      auto StaysNarrow = [&, In = In](unsigned Ordinal) {
        unsigned Other = All.neighbour(In, D, Ordinal);
        return Other == NoIndex || !Widened(Other);
      };
      if (D.Ordinal == 0)
        Fix.replace(In, D.Type, C->Interface);
      if (D.CommaBefore.Where.isValid() && StaysNarrow(D.Ordinal - 1))
        Fix.replace(In, D.CommaBefore, C->Interface);
      if (D.CommaAfter.Where.isValid() && StaysNarrow(D.Ordinal + 1))
        Fix.replace(In, D.CommaAfter);
    }
  }
}

} // namespace alloclint::fix
