#include "extract/lower/Builder.h"

using namespace clang;

namespace alloclint {

Number toNumber(const llvm::APSInt &Integer) {
  if (Integer.isSigned() ? !Integer.isSignedIntN(64) : !Integer.isIntN(64))
    return Integer.isNegative() ? -Huge : Huge;
  return Integer.isSigned() ? static_cast<Number>(Integer.getSExtValue())
                            : static_cast<Number>(Integer.getZExtValue());
}

Value *Builder::known(const Expr *E, Interval Range) {
  Value *V = unknown(E);
  V->Given = Range;
  return V;
}

Value *Builder::unknown(const Expr *E) {
  return P.make(Op::Known, typeOf(E), E);
}

Value *Builder::constantOrUnknown(const Expr *E) {
  if (E->containsErrors())
    return unknown(E);
  // A template argument: taken as the least constant that can grow a product.
  if (E->isValueDependent())
    return E->isTypeDependent() || isa<CallExpr>(E) ? unknown(E)
                                                    : known(E, {1, 2});
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(E);
      Size && isGuessed(Context.getBaseElementType(Size->getTypeOfArgument())))
    return known(E, {1, 2});
  Expr::EvalResult Result;
  if (isNumber(exprType(E)) && E->EvaluateAsRValue(Result, Context) &&
      !Result.HasSideEffects && !Result.HasUndefinedBehavior) {
    if (Result.Val.isInt())
      return known(E, Interval::point(toNumber(Result.Val.getInt())));
    if (Result.Val.isFloat() && Result.Val.getFloat().isFinite()) {
      llvm::APFloat Float = Result.Val.getFloat();
      bool Inexact = false;
      Float.convert(llvm::APFloat::IEEEdouble(),
                    llvm::APFloat::rmNearestTiesToEven, &Inexact);
      return known(E, Interval::point(std::clamp<Number>(
                          Float.convertToDouble(), -Huge, Huge)));
    }
  }
  return unknown(E);
}

Value *Builder::convert(Value *V, NumberType To, const Expr *E) {
  if (V->Type.Bits == To.Bits && V->Type.Signed == To.Signed &&
      V->Type.Floating == To.Floating)
    return V;
  return P.make(Op::Convert, To, E, {V});
}

void describe(Value *V, const NumberModel &Model) {
  if (Model.Min)
    V->Given.Lo = static_cast<Number>(*Model.Min);
  if (Model.Max)
    V->Given.Hi = static_cast<Number>(*Model.Max);
  V->Means = Model.Means;
  V->Enters = Model.From;
}

} // namespace alloclint
