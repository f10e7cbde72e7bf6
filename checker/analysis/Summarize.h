// From an AST to a Summary.

#ifndef ALLOCLINT_ANALYSIS_SUMMARIZE_H
#define ALLOCLINT_ANALYSIS_SUMMARIZE_H

#include "analysis/Request.h"
#include "analysis/Summary.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace alloclint {

/// Pass the result to link(), alone or with those of other files.
Summary analyze(clang::ASTContext &Context, const Request &R);

} // namespace alloclint

#endif
