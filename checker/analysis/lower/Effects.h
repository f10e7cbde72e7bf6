// What a statement or a call may change, judged from its syntax.

#ifndef ALLOCLINT_ANALYSIS_LOWER_EFFECTS_H
#define ALLOCLINT_ANALYSIS_LOWER_EFFECTS_H

#include "clang/AST/Expr.h"
#include "llvm/ADT/SetVector.h"

namespace alloclint {

struct Effects {
  /// Variables that are used for more than reading their value.
  llvm::SetVector<const clang::VarDecl *> Changed;
  /// A member, or an integer behind a pointer or reference, may change.
  bool ChangesShared = false;
  bool Returns = false;
};

class EffectScanner {
public:
  Effects scan(const clang::Stmt *S);

  /// Whether a call may change a global, a member or an escaped variable.
  bool changesShared(const clang::FunctionDecl *F);

  /// Also true of a function such as usage() that ends by calling exit().
  bool neverReturns(const clang::FunctionDecl *F);

  /// Whether F is like `require(bool ok) { if (!ok) abort(); }`.
  bool requiresFirstArgument(const clang::FunctionDecl *F);

  /// Whether F does no more with a pointer or reference to an integer than read
  /// and assign that integer.
  bool isPlainOutput(const clang::FunctionDecl *F, unsigned Index);

private:
  void visit(const clang::Stmt *S, Effects &Found);
  bool endsProgram(const clang::Stmt *S);
  void visitRead(const clang::Expr *E, Effects &Found);

  struct Behaviour {
    bool ChangesShared = true, NeverReturns = false;
  };
  Behaviour behaviourOf(const clang::FunctionDecl *F);

  llvm::DenseMap<const clang::FunctionDecl *, Behaviour> Functions;
  llvm::DenseMap<const clang::ParmVarDecl *, bool> PlainOutputs;
};

} // namespace alloclint

#endif
