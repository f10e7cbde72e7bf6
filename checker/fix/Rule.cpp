#include "fix/Rule.h"

using namespace llvm;

namespace alloclint::fix {

Hindrance Rule::doubt(unsigned Term, const char *Why) const {
  return {All.locate(Unit, Own.Terms[Term].Where), Why, /*IsInterface=*/false,
          /*IsDoubt=*/true};
}

SmallVector<unsigned> Rule::wayOf(const Flow &F) const {
  SmallVector<unsigned> Way;
  for (unsigned Term = F.Start; Term != NoIndex && Term != F.Top;
       Term = Own.Terms[Term].Above)
    Way.push_back(Term);
  Way.push_back(F.Top);
  return Way;
}

bool Rule::isCutOnTheWay(const Flow &F) const {
  return any_of(drop_end(wayOf(F)), [&](unsigned Term) {
    const auto &Part = Own.Terms[Term];
    return Part.CutBack.Where.isValid() && has(Part.Above, Wraps | MayBeHash);
  });
}

bool Rule::receiverWraps(const Flow &F) const {
  return F.Narrowing != NoIndex &&
         has(F.Narrowing, F.Narrowing == F.Top ? ConversionWraps : Wraps);
}

bool Rule::isPlain(const Flow &F) const {
  return !doubtAtReceiver(F) && !needsUnsigned(F) &&
         none_of(wayOf(F), [&](unsigned Term) {
           const auto &Step = Own.Terms[Term];
           return doubtAbout(Term) || has(Term, MayBeHash) ||
                  any_of(Step.Parts,
                         [&](unsigned Part) { return hidesItsSign(Part); });
         });
}

bool Rule::needsUnsigned(const Flow &F) const {
  if (F.ComparedWith == NoIndex)
    return F.IfSigned.Where.isValid();
  return has(F.Top, GoesNegative) || (!Own.Terms[F.ComparedWith].IsUnsigned &&
                                      has(F.ComparedWith, GoesNegative));
}

std::optional<Hindrance> Rule::doubtAbout(unsigned Term) const {
  if (has(Term, Wraps))
    return doubtOfWrapping(Term);
  if (has(Term, ObservesNegative) ||
      (Own.Terms[Term].Kind == Term::Mask && hidesItsSign(Term)))
    return doubt(Term,
                 "an unsigned operand here may be below zero, and would wrap "
                 "to another number; give it a signed type, or a guard");
  return std::nullopt;
}

Hindrance Rule::doubtOfWrapping(unsigned Term) const {
  return doubt(Term, "this may wrap in a run that works, as a hash does; widen "
                     "it by hand if it does not");
}

Hindrance Rule::doubtOfHiddenSign(unsigned Term) const {
  return doubt(Term, "this is unsigned, and may stand for a negative number in "
                     "32 bits; give it a signed type");
}

std::optional<Hindrance> Rule::doubtAtReceiver(const Flow &F) const {
  if (has(F.Top, F.Observes))
    return doubt(F.Top, "this may have wrapped in 32 bits, and its value is "
                        "used; cast it to the width that you mean");
  if (F.Update != NoIndex)
    return doubtAbout(F.Update);
  if (F.ComparedWith == NoIndex)
    return std::nullopt;
  // A negative side is above all else, at any width, while no top bit is in
  // use.
  const bool IsNegative = has(F.Top, GoesNegative),
             OtherIsNegative = has(F.ComparedWith, GoesNegative);
  const bool Differs =
      (IsNegative && hidesItsSign(F.ComparedWith)) ||
      ((IsNegative || OtherIsNegative) &&
       (has(F.Top, UsesTopBit) || has(F.ComparedWith, UsesTopBit)));
  if (Differs || (needsUnsigned(F) && !F.IfSigned.Where.isValid()))
    return doubt(F.Top, "this is compared as a 32-bit unsigned, and a side may "
                        "be below zero; give both sides one type first");
  return std::nullopt;
}

std::optional<Hindrance> Rule::doubtAtStore(unsigned Term) const {
  if (!has(Term, Own.Terms[Term].Kind == Term::Cut ? Wraps | ConversionWraps
                                                   : ConversionWraps))
    return std::nullopt;
  return doubt(Term, "this may be cut short even in a small run, as a packed "
                     "pair is; widen it by hand if it is not");
}

} // namespace alloclint::fix
