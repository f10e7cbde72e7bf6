// Assignments and initialisers.

#ifndef ALLOCLINT_EXTRACT_LOWER_STORES_H
#define ALLOCLINT_EXTRACT_LOWER_STORES_H

#include "extract/lower/Builder.h"

namespace alloclint {

class Stores : Walker {
public:
  using Walker::Walker;

  Operand assignment(const clang::BinaryOperator *E);
  /// Lowers From and stores it in To, an object of the given type. Returns the
  /// store if that is of a number.
  Value *bind(const Expr *From, const Operand &To, QualType Type, Step How);
  Operand initializerList(const clang::InitListExpr *E);
  /// C++20's `Shape shape(rows, columns)`, for a class with no constructor.
  Operand parenthesizedList(const clang::CXXParenListInitExpr *E);

private:
  Value *bindReference(const Expr *From, const Operand &To, QualType Type,
                       Step How);
  /// UnionField is the member that is initialised if Type is a union.
  Operand aggregate(QualType Type, llvm::ArrayRef<Expr *> Rest,
                    const clang::FieldDecl *UnionField);
};

} // namespace alloclint

#endif
