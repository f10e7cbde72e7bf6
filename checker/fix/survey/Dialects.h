// How a file spells 64-bit types and casts, so that an edit fits in.

#ifndef ALLOCLINT_FIX_SURVEY_DIALECTS_H
#define ALLOCLINT_FIX_SURVEY_DIALECTS_H

#include "extract/ValueGraph.h"
#include "ir/Survey.h"
#include "clang/AST/ASTContext.h"

namespace alloclint::fix {

class Recorder;

Dialect dialectOf(clang::FileID File, unsigned Index, const ValueGraph &Graph);

/// Whether a cast at Where, a place in a file inside E, is written `(size_t)n`:
/// a C compiler may read it, or that is the file's habit.
bool takesCCast(Recorder &R, const clang::Stmt *E, clang::SourceLocation Where);

bool usesPyTorch(const clang::ASTContext &Context);

} // namespace alloclint::fix

#endif
