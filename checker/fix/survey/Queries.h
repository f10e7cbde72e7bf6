// Small questions about syntax that several parts of the survey ask. Each takes
// an expression without a type, as an uninstantiated template has them.

#ifndef ALLOCLINT_FIX_SURVEY_QUERIES_H
#define ALLOCLINT_FIX_SURVEY_QUERIES_H

#include "extract/SyntaxIndex.h"
#include "clang/AST/Expr.h"

namespace alloclint::fix {

/// The variable or field that an lvalue names, or null. `*p` names p, if that
/// is a parameter that points to a narrow number.
const clang::ValueDecl *namedBy(const clang::Expr *E);

/// As namedBy(), but an element such as `starts[k]` names its table.
const clang::ValueDecl *holderOf(const clang::Expr *E);

/// The one declaration that stands for all of D's. For a parameter, that of the
/// function's definition.
const clang::ValueDecl *representative(const clang::ValueDecl *D);

/// The number that D holds or returns, refers to as a parameter, or has in each
/// element as a table.
clang::QualType carriedType(const clang::ValueDecl *D);

bool isPointerParameter(const clang::ValueDecl *D);
/// Whether D is such a parameter, or a variable that is an array of 32-bit
/// integers or points to them. A fix widens the elements.
bool isTable(const clang::ValueDecl *D);
bool isNarrowUnsigned(clang::QualType T, const clang::ASTContext &Context);
bool isNarrowSigned(clang::QualType T, const clang::ASTContext &Context);
bool isFloating(clang::QualType T);

/// Whether E is `(int)x` in any spelling, also with a dependent operand.
bool isNarrowingCast(const clang::Expr *E, const clang::ASTContext &Context);
const clang::Expr *operandOfCast(const clang::Expr *Cast);

/// The value of a constant integer expression.
std::optional<int64_t> constantOf(const clang::Expr *E,
                                  const clang::ASTContext &Context);

/// What holds E, past parentheses and implicit conversions. E becomes its
/// child.
const clang::Stmt *userOf(const clang::Expr *&E, SyntaxIndex &Syntax);

/// The call that E is the callee or the function object of, or null.
const clang::Expr *callThrough(const clang::Expr *E, SyntaxIndex &Syntax);

/// What initialises D, is assigned or added to it, or is returned from it.
llvm::SmallVector<const clang::Expr *> storedIn(const clang::ValueDecl *D,
                                                SyntaxIndex &Syntax);

/// Whether D goes up in steps, as a loop counter does.
bool isStepped(const clang::ValueDecl *D, SyntaxIndex &Syntax);

/// Whether D is a counter, or starts as a product like a thread's number does.
bool isPosition(const clang::ValueDecl *D, SyntaxIndex &Syntax);

/// Whether E, with more factors and terms, is a size or an offset.
bool endsInSize(const clang::Expr *E, SyntaxIndex &Syntax,
                const clang::ASTContext &Context);
/// Whether E is `-x` or `~x`.
bool isNegation(const clang::Expr *E);
/// Whether E needs no parentheses under a cast or in a product.
bool bindsTightly(const clang::Expr *E);
/// The members that a list in braces initialises, each with its value.
llvm::SmallVector<std::pair<const clang::FieldDecl *, const clang::Expr *>>
membersOf(const clang::InitListExpr *List);

/// Whether E becomes a side of a dim3 as it is.
bool isGridSide(const clang::Expr *E, SyntaxIndex &Syntax);

/// Whether S is in a kernel or a device function.
bool isOnGpu(const clang::Stmt *S, SyntaxIndex &Syntax);

/// D's name between apostrophes.
std::string quoted(const clang::NamedDecl *D);
std::string typeName(clang::QualType T, const clang::ASTContext &Context);
/// Goes by the file's name, as a header may be parsed on its own.
bool isInHeader(clang::SourceLocation Where,
                const clang::SourceManager &Sources);
/// Such as "grid.h:12".
std::string placeName(clang::SourceLocation Where,
                      const clang::SourceManager &Sources);

} // namespace alloclint::fix

#endif
