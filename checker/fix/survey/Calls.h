// What a callee makes of an argument that has become wide.

#ifndef ALLOCLINT_FIX_SURVEY_CALLS_H
#define ALLOCLINT_FIX_SURVEY_CALLS_H

#include "extract/lower/CallShape.h"
#include "fix/survey/Recorder.h"

namespace alloclint::fix {

/// A call whose result has the type of some of its arguments: min, max, abs, a
/// shuffle, or a template that only does arithmetic, such as `ceil_div(n,
/// 256)`.
struct GenericCall {
  llvm::SmallVector<unsigned, 2> Arguments;
  /// It is one of the user's templates, and whether that divides.
  bool IsTemplate = false, Divides = false;
  /// It is like `__mul24`, whose wide form is the plain product.
  bool Multiplies = false;
};
std::optional<GenericCall> asGeneric(const CallShape &Call);

/// Whether the call writes or reads a number as text, whatever its type.
bool isStreamed(const CallShape &Call);
/// Whether the call turns any integer into a floating-point number.
bool takesAnyNumber(const CallShape &Call);
/// Whether F is like `template <class... T> void unused(T &&...) {}`.
bool ignoresArguments(const clang::FunctionDecl *F);
bool isSizeArgument(const CallShape &Call, unsigned Index,
                    const clang::ASTContext &Context);

/// Whether a template takes the type of this parameter from its argument.
bool isDeducedFrom(const clang::FunctionDecl *F, unsigned Index);
bool hasExplicitTemplateArguments(const CallShape &Call);
/// Whether a template takes any type for this argument and only indexes with
/// it, as `template <class I> T load(T *p, I i) { return p[i]; }` does.
bool takesAnyIndex(const CallShape &Call, unsigned Index, SyntaxIndex &Syntax);
/// Whether the type of this argument could decide between F and an overload.
bool hasRival(const clang::FunctionDecl *F, unsigned Index);
/// The overloads with just F's parameters, such as its `const` form. They are
/// no rivals as long as they change with it.
llvm::SmallVector<const clang::FunctionDecl *, 1>
twinsOf(const clang::FunctionDecl *F);

/// What to do about a library function that takes only 32 bits.
std::string libraryRemedy(const Recorder &R, const CallShape &Call);

/// Turns the `%d` for an argument into `%lld`. Invalid if that cannot be done.
Patch widenFormat(Recorder &R, const CallShape &Call, unsigned Index,
                  bool Scans);

/// For atoi and its kin, the function that reads 64 bits; otherwise "".
llvm::StringRef wideParser(const CallShape &Call);

} // namespace alloclint::fix

#endif
