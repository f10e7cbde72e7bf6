// The functions that a lambda stands for.

#ifndef ALLOCLINT_EXTRACT_LAMBDABODIES_H
#define ALLOCLINT_EXTRACT_LAMBDABODIES_H

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

namespace alloclint {

/// The instances of a generic lambda, or else the lambda as it is written.
inline llvm::SmallVector<const clang::FunctionDecl *, 1>
lambdaBodies(const clang::LambdaExpr *E) {
  llvm::SmallVector<const clang::FunctionDecl *, 1> Bodies;
  if (const auto *Generic = E->getDependentCallOperator())
    for (const clang::FunctionDecl *Instance : Generic->specializations())
      if (Instance->doesThisDeclarationHaveABody())
        Bodies.push_back(Instance);
  if (Bodies.empty())
    Bodies.push_back(E->getCallOperator());
  return Bodies;
}

} // namespace alloclint

#endif
