// The places where a probe would not compile, or would change the program.

#ifndef ALLOCLINT_MEASURE_SURVEY_OBSTACLES_H
#define ALLOCLINT_MEASURE_SURVEY_OBSTACLES_H

#include "extract/SyntaxIndex.h"

namespace alloclint {

/// Why E cannot become a call, or empty. It is a step, or a value to record.
llvm::StringRef whyNoCall(const clang::Expr *E, SyntaxIndex &Syntax,
                          const clang::ASTContext &Context);

/// Why a probe cannot take the address of Target to update it, or empty.
llvm::StringRef whyNoAddress(const clang::Expr *Target,
                             const clang::ASTContext &Context);

} // namespace alloclint

#endif
