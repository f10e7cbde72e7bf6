#include "fix/survey/Dips.h"
#include "fix/survey/Queries.h"

using namespace clang;

namespace alloclint::fix {

/// How many variables and operators deep a sign is looked for.
static constexpr unsigned MaxDepth = 6;

/// IfUnknown is the answer for a parameter, a member or an element.
static bool mayBeNegative(const Expr *E, bool IfUnknown, Recorder &R,
                          unsigned Depth = 0) {
  E = E->IgnoreParenCasts();
  if (Depth == MaxDepth)
    return IfUnknown;
  if (std::optional<int64_t> Constant = constantOf(E, R.Context))
    return *Constant < 0;
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    // An unknown factor is a dimension.
    const bool Adds = IfUnknown && Binary->getOpcode() == BO_Add;
    return Binary->getOpcode() == BO_Sub ||
           mayBeNegative(Binary->getLHS(), Adds, R, Depth + 1) ||
           mayBeNegative(Binary->getRHS(), Adds, R, Depth + 1);
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && Unary->getOpcode() == UO_Minus)
    return true;
  if (!isNarrowSigned(E->getType(), R.Context))
    return false;
  const auto *Local = dyn_cast_or_null<VarDecl>(namedBy(E));
  if (!Local || !Local->isLocalVarDecl() || Local->isCXXForRangeDecl())
    return IfUnknown;
  return goesBelowZero(Local, R.Syntax) ||
         llvm::any_of(storedIn(Local, R.Syntax), [&](const Expr *Stored) {
           return mayBeNegative(Stored, IfUnknown, R, Depth + 1);
         });
}

bool isModular(const BinaryOperator *E, const ASTContext &Context) {
  return isNarrowUnsigned(E->getType(), Context) &&
         llvm::is_contained({BO_Add, BO_Sub, BO_Mul, BO_Shl}, E->getOpcode());
}

bool dipsBelowZero(const BinaryOperator *E, Recorder &R) {
  const BinaryOperatorKind Kind = E->getOpcode();
  if (!isModular(E, R.Context) || Kind == BO_Shl)
    return false;
  return llvm::any_of(
      std::array{E->getLHS(), E->getRHS()}, [&](const Expr *Side) {
        const Expr *Bare = Side->IgnoreParenImpCasts();
        const bool IsSigned = isNarrowSigned(Bare->getType(), R.Context);
        if (Kind == BO_Sub)
          return IsSigned || isa<IntegerLiteral>(Bare);
        return IsSigned && mayBeNegative(Bare, /*IfUnknown=*/Kind == BO_Add, R);
      });
}

const BinaryOperator *findDip(const Expr *E, Recorder &R) {
  for (SmallVector<const Expr *> Work = {E}; !Work.empty();) {
    const auto *Step =
        dyn_cast<BinaryOperator>(Work.pop_back_val()->IgnoreParenImpCasts());
    if (!Step || !isModular(Step, R.Context))
      continue;
    if (dipsBelowZero(Step, R))
      return Step;
    Work.append({Step->getRHS(), Step->getLHS()});
  }
  return nullptr;
}

bool isNegation(const Expr *E) {
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  return Unary &&
         (Unary->getOpcode() == UO_Minus || Unary->getOpcode() == UO_Not);
}

bool holdsNegated(const Expr *E, Recorder &R) {
  auto IsNegated = [](const Expr *Each) {
    return isNegation(Each->IgnoreParenCasts());
  };
  if (!isNarrowUnsigned(E->getType(), R.Context))
    return false;
  const auto *Local = dyn_cast_or_null<VarDecl>(namedBy(E));
  // The initialiser rules out nearly every variable, before its uses are
  // searched.
  return IsNegated(E) ||
         (Local && Local->isLocalVarDecl() && Local->getInit() &&
          IsNegated(Local->getInit()) && !isStepped(Local, R.Syntax) &&
          llvm::all_of(storedIn(Local, R.Syntax), IsNegated));
}

} // namespace alloclint::fix
