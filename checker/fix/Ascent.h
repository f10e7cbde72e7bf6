// Follows a change of type outwards: if this expression were 64 bits wide, how
// far would that reach, and would the code there still mean the same?

#ifndef ALLOCLINT_FIX_ASCENT_H
#define ALLOCLINT_FIX_ASCENT_H

#include "analysis/Summarize.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/PointerUnion.h"

namespace alloclint {

/// What would cut a wide value back: a variable, field or parameter, a function
/// (for its result), or an explicit cast.
using Carrier =
    llvm::PointerUnion<const clang::ValueDecl *, const clang::Expr *>;

/// Decides between size_t and long long. Sums and products come out the same
/// in either; what divides or compares a negative value does not.
struct Signedness {
  bool Matters = false, MayBeNegative = false, Forced = false;

  bool isSigned() const { return Forced || (Matters && MayBeNegative); }
  void add(const Signedness &Other) {
    Matters |= Other.Matters;
    MayBeNegative |= Other.MayBeNegative;
    Forced |= Other.Forced;
  }
};

struct Ascent {
  /// The outermost expression whose type changes.
  const clang::Expr *Top = nullptr;
  /// Null if what receives Top is wide already.
  Carrier Into;
  /// Wide arithmetic that takes in Top and is then cut to 32 bits again.
  const clang::Expr *NarrowedLater = nullptr;
  std::optional<Obstacle> Blocked;
  Signedness Sign;
  /// Top goes to size_t inside braces, where long long would not convert.
  bool InBraces = false;
  /// Something on the way needs an edit of its own, as std::max does.
  bool NeedsEdits = false;
  /// Divided down so far, as for a grid size, that 32 bits still hold it.
  bool Reduced = false;
};

Ascent ascend(const clang::Expr *From, SyntaxIndex &Syntax,
              const clang::ASTContext &Context);

/// The variable or field that an lvalue names, or null.
const clang::ValueDecl *namedBy(const clang::Expr *E);

/// The value of a constant integer expression.
std::optional<int64_t> constantOf(const clang::Expr *E,
                                  const clang::ASTContext &Context);

} // namespace alloclint

#endif
