// Expressions that name an object: `n`, `shape.rows` and `sides[2]`.

#ifndef ALLOCLINT_EXTRACT_LOWER_ACCESSES_H
#define ALLOCLINT_EXTRACT_LOWER_ACCESSES_H

#include "extract/lower/Builder.h"

namespace alloclint {

class Accesses : Walker {
public:
  using Walker::Walker;

  /// As Objects::variable(), but aware of the validator being read.
  Operand variable(const clang::VarDecl *V);
  Operand name(const clang::DeclRefExpr *E);
  Operand memberAccess(const clang::MemberExpr *E);
  Operand subscript(const clang::ArraySubscriptExpr *E);
};

} // namespace alloclint

#endif
