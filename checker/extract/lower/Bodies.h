// Reads one definition: a function with its lambdas, or the initialiser of a
// global or member.

#ifndef ALLOCLINT_EXTRACT_LOWER_BODIES_H
#define ALLOCLINT_EXTRACT_LOWER_BODIES_H

#include "extract/lower/Builder.h"
#include "extract/lower/Effects.h"

namespace alloclint {

class Bodies : Walker {
public:
  using Walker::Walker;

  void lowerDefinition(const clang::NamedDecl *D);
  void lowerLambda(const clang::LambdaExpr *E);
  /// What the whole of the current definition changes.
  const Effects &effects();

  /// The lambda of a `[&] { ... }()` that is about to be read.
  const clang::LambdaExpr *CalledAtOnce = nullptr;

private:
  void lowerBody(const FunctionDecl *F);

  /// Worked out when first needed.
  std::optional<Effects> Changes;
};

} // namespace alloclint

#endif
