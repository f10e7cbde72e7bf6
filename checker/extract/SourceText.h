// Source text for messages and fingerprints.

#ifndef ALLOCLINT_EXTRACT_SOURCETEXT_H
#define ALLOCLINT_EXTRACT_SOURCETEXT_H

#include "clang/AST/Expr.h"

namespace alloclint {

/// The characters that spell exactly these tokens; invalid if a macro body
/// supplies only some of them.
clang::CharSourceRange fileRange(clang::SourceRange Tokens,
                                 const clang::ASTContext &Context);

/// Where the user sees E: itself, or the use of the macro that holds it.
clang::CharSourceRange visibleRange(const clang::Expr *E,
                                    const clang::ASTContext &Context);

/// Where a token is written: in a file, or in one expansion of a macro's body.
/// For an argument, that is where the macro's caller has it.
clang::SourceLocation writtenAt(clang::SourceLocation Token,
                                const clang::SourceManager &Sources);

llvm::StringRef textOf(clang::CharSourceRange Range,
                       const clang::ASTContext &Context);

/// E on one short line, with its own names and even spacing.
std::string quote(const clang::Expr *E, const clang::ASTContext &Context);

/// The tokens of a range, without spacing or comments.
std::string tokensOf(clang::CharSourceRange Range,
                     const clang::ASTContext &Context);

/// A qualified name without template arguments; for a lambda, "lambda".
std::string displayName(const clang::NamedDecl *D, bool Qualified = false);

} // namespace alloclint

#endif
