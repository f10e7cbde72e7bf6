// Where and how a cast can be written. An edit to a macro argument lands in
// every place that the macro puts it, and one to a body in every use.

#ifndef ALLOCLINT_FIX_SURVEY_CASTS_H
#define ALLOCLINT_FIX_SURVEY_CASTS_H

#include "fix/survey/Recorder.h"

namespace alloclint::fix {

/// The text that converts E to a type. Invalid if a macro is in the way.
Wrap castTo(Recorder &R, const clang::Expr *E, llvm::StringRef Type);

/// Records how to widen an operand, and returns an index into Survey::Casts.
/// Product is the multiplication or shift that it belongs to, or null.
unsigned recordCast(Recorder &R, const clang::Expr *Operand,
                    const clang::BinaryOperator *Product = nullptr);

/// Where the body of one of the user's macros has both Product's operator and
/// the start of Operand; otherwise invalid.
clang::SourceLocation placeInBody(const clang::Expr *Operand,
                                  const clang::BinaryOperator *Product,
                                  const clang::SourceManager &Sources);

/// If the chain of narrow products goes on to a sizeof that can be moved to its
/// front, as in `nx * ny * sizeof(T)`, gives Into the edits.
void recordSizeofMove(Recorder &R, const clang::Expr *Product, unsigned Into);

} // namespace alloclint::fix

#endif
