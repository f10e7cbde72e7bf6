// What every class of the lowering starts from: the graph that it adds to, the
// facts at the point being read, and ways to make the simplest values.

#ifndef ALLOCLINT_EXTRACT_LOWER_BUILDER_H
#define ALLOCLINT_EXTRACT_LOWER_BUILDER_H

#include "extract/Types.h"
#include "extract/lower/Facts.h"
#include "extract/lower/Operand.h"
#include "clang/AST/ExprCXX.h"

namespace alloclint {

class Builder {
public:
  Builder(ValueGraph &P, Facts &Known)
      : P(P), Context(P.Context), Known(Known) {}

protected:
  using Expr = clang::Expr;
  using Stmt = clang::Stmt;
  using QualType = clang::QualType;
  using FunctionDecl = clang::FunctionDecl;

  QualType exprType(const Expr *E) const {
    return alloclint::exprType(E, Context);
  }
  NumberType typeOf(const Expr *E) const {
    return numberType(exprType(E), Context);
  }

  Value *known(const Expr *E, Interval Range);
  /// Any value of E's type.
  Value *unknown(const Expr *E);
  Value *constantOrUnknown(const Expr *E);
  /// V itself if it has that type already.
  Value *convert(Value *V, NumberType To, const Expr *E);

  ValueGraph &P;
  clang::ASTContext &Context;
  Facts &Known;
};

struct Lowering;

/// A Builder that reads subexpressions or statements, and so needs the others.
class Walker : public Builder {
public:
  Walker(const Builder &Base, Lowering &L) : Builder(Base), L(L) {}

protected:
  Lowering &L;
};

Number toNumber(const llvm::APSInt &Integer);

/// Gives a Known value the range, meaning and origin that a model states.
void describe(Value *V, const NumberModel &Model);

/// What V is without the conversions that keep its value.
inline Value *unwidened(Value *V) {
  while (V->Kind == Op::Convert && V->Type.max() >= V->Operands[0]->Type.max())
    V = V->Operands[0];
  return V;
}

/// Whether a T is a number handed over by value or by constant reference.
inline bool holdsNumber(clang::QualType T) {
  if (T.isNull() || allowsWrites(T))
    return false;
  T = T.getNonReferenceType();
  return isNumber(T) || (T->isDependentType() && !T->isPointerType() &&
                         !T->isArrayType() && !recordOf(T));
}

} // namespace alloclint

#endif
