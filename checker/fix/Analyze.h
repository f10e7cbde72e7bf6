// The entry point for a parsed file: the analysis, with a fix for each site.

#ifndef ALLOCLINT_FIX_ANALYZE_H
#define ALLOCLINT_FIX_ANALYZE_H

#include "analysis/Request.h"
#include "analysis/Summary.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace alloclint {

/// Pass the result to link(), alone or with those of other files.
///
/// Only declarations parsed in this unit are searched for sites. A function
/// from a precompiled header is read when something calls it. The bodies of
/// standard, CUDA, Thrust, CUB and RMM functions are never read.
Summary analyze(clang::ASTContext &Context, const Request &R);

} // namespace alloclint

#endif
