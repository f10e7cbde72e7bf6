// Finds unsigned arithmetic that stands for a negative number.
//
//   int above = (blockIdx.y - 1) * w + x;
//
// In the first row the difference wraps to 4294967295, and the product wraps
// back to -w. That works only while every step has 32 bits. So the cast must go
// inside, as `((long long)blockIdx.y - 1) * w`.

#ifndef ALLOCLINT_FIX_SURVEY_DIPS_H
#define ALLOCLINT_FIX_SURVEY_DIPS_H

#include "fix/survey/Recorder.h"

namespace alloclint::fix {

/// Whether E is an unsigned `+`, `-`, `*` or `<<`. These give the right 32 bits
/// even if an operand has wrapped.
bool isModular(const clang::BinaryOperator *E,
               const clang::ASTContext &Context);

/// Whether E is unsigned and like `y - 1`, `y + dy` or `dy * w`, with an `int
/// dy`. `head - tail` of two unsigned counters is not: it is right only as it
/// wraps.
bool dipsBelowZero(const clang::BinaryOperator *E, Recorder &R);

/// A step of the unsigned sum or product E that is such a dip, or null.
const clang::BinaryOperator *findDip(const clang::Expr *E, Recorder &R);

/// Whether E itself is `-x` or `~x`.
bool isNegation(const clang::Expr *E);

/// Whether E is unsigned and like `-w`, or a variable that is set to that.
bool holdsNegated(const clang::Expr *E, Recorder &R);

} // namespace alloclint::fix

#endif
