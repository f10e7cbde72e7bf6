// Reads an expression: operators and casts here, and each other kind through
// the class that knows it.

#ifndef ALLOCLINT_EXTRACT_LOWER_EXPRESSIONS_H
#define ALLOCLINT_EXTRACT_LOWER_EXPRESSIONS_H

#include "extract/lower/Builder.h"

namespace alloclint {

class Expressions : Walker {
public:
  using Walker::Walker;

  Operand lower(const Expr *E);
  /// Lowers E and reads its value.
  Value *number(const Expr *E);
  Value *arithmetic(Op Kind, QualType Type, const Expr *E, Value *Left,
                    Value *Right);

private:
  Operand dispatch(const Expr *E);
  Operand cast(const clang::CastExpr *E);
  Operand unary(const clang::UnaryOperator *E);
  Operand binary(const clang::BinaryOperator *E);
  Operand conditional(const clang::AbstractConditionalOperator *E,
                      bool AsNumber);
  Operand destroyed(const Expr *E);
  Operand newExpression(const clang::CXXNewExpr *E);

  /// The `a` of each `a ?: b`, which clang refers to twice.
  llvm::DenseMap<const clang::OpaqueValueExpr *, Operand> Opaques;
};

/// Nothing for a comparison, an assignment and the like.
std::optional<Op> operatorOf(clang::BinaryOperatorKind Kind);

} // namespace alloclint

#endif
