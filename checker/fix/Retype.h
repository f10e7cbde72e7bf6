// The third fix: give a carrier a 64-bit type.

#ifndef ALLOCLINT_FIX_RETYPE_H
#define ALLOCLINT_FIX_RETYPE_H

#include "fix/Draft.h"

namespace alloclint {

using IsWide = llvm::function_ref<bool(Carrier)>;

class Retyper {
public:
  Retyper(const ValueGraph &P, SyntaxIndex &Syntax)
      : P(P), Context(P.Context), Syntax(Syntax) {}

  /// The expressions whose type changes with C's. If C must keep its type, or
  /// some use is out of sight, says why in Fix.
  std::vector<const clang::Expr *> uses(Carrier C, Draft &Fix);

  /// Edits C's declaration, splitting it from any neighbours that stay narrow.
  void rewrite(Carrier C, IsWide Widened, Draft &Fix);

private:
  std::vector<const clang::Expr *> callsOf(const clang::FunctionDecl *F,
                                           const clang::NamedDecl *Subject,
                                           Draft &Fix);
  bool isPrivateToFile(const clang::NamedDecl *D) const;
  void checkDefinitions(const clang::ValueDecl *D, Draft &Fix);
  void rewriteType(clang::TypeLoc Type, const clang::NamedDecl *D, Draft &Fix);
  void rewriteDeclarators(const clang::VarDecl *V, const clang::DeclStmt *List,
                          IsWide Widened, Draft &Fix);

  const ValueGraph &P;
  const clang::ASTContext &Context;
  SyntaxIndex &Syntax;
};

} // namespace alloclint

#endif
