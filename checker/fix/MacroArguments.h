// An edit to a macro argument lands in every place that the macro puts it.

#ifndef ALLOCLINT_FIX_MACROARGUMENTS_H
#define ALLOCLINT_FIX_MACROARGUMENTS_H

#include "extract/SyntaxIndex.h"

namespace alloclint {

/// The other expressions that E's text expands to. Nothing if that text is
/// also pasted, declared, or parsed as something other than one expression.
std::optional<llvm::SmallVector<const clang::Expr *, 2>>
otherExpansions(const clang::Expr *E, SyntaxIndex &Syntax,
                const clang::ASTContext &Context);

} // namespace alloclint

#endif
