// Copies a narrow expression into plain data, with the edits that could widen
// each of its steps.

#ifndef ALLOCLINT_FIX_SURVEY_TERMS_H
#define ALLOCLINT_FIX_SURVEY_TERMS_H

#include "fix/survey/Recorder.h"

namespace alloclint::fix {

/// E without the parentheses, braces and conversions that change no width.
const clang::Expr *withoutWrappers(const clang::Expr *E,
                                   const clang::ASTContext &Context);

/// Index is the place that the term will have in the survey.
Term describeTerm(Recorder &R, const clang::Expr *E, unsigned Index);

} // namespace alloclint::fix

#endif
