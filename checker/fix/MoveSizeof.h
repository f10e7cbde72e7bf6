// The first fix: nx * ny * sizeof(T) becomes sizeof(T) * nx * ny.

#ifndef ALLOCLINT_FIX_MOVESIZEOF_H
#define ALLOCLINT_FIX_MOVESIZEOF_H

#include "fix/Draft.h"

namespace alloclint {

/// Product is a chain of narrow multiplications with no fault but its own. If
/// the chain goes on to a sizeof that can be moved, moves it and returns it.
const clang::Expr *moveSizeof(const clang::BinaryOperator *Product,
                              SyntaxIndex &Syntax,
                              const clang::ASTContext &Context, Draft &Fix);

} // namespace alloclint

#endif
