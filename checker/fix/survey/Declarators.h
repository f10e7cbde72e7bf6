// The edits that give a declaration or a cast another type.

#ifndef ALLOCLINT_FIX_SURVEY_DECLARATORS_H
#define ALLOCLINT_FIX_SURVEY_DECLARATORS_H

#include "fix/survey/Recorder.h"

namespace alloclint::fix {

/// F's declarations, and those of the template that it comes from.
llvm::SmallVector<const clang::FunctionDecl *, 2>
declarationsOf(const clang::FunctionDecl *F);

/// The tokens of a type, less the qualifiers at its ends.
clang::SourceRange tokensOfType(clang::TypeLoc Type,
                                const clang::ASTContext &Context);

/// Gives Out a declarator for each place where D's type is written, or an
/// obstacle. Neighbours that cannot be split off become its ties.
void addDeclarators(Recorder &R, const clang::ValueDecl *D, Carrier &Out);

void addCastDeclarator(Recorder &R, const clang::Expr *Cast, Carrier &Out);

} // namespace alloclint::fix

#endif
