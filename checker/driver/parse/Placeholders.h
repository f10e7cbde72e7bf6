// The declarations that take the place of undeclared names. See Undeclared.h.

#ifndef ALLOCLINT_DRIVER_PARSE_PLACEHOLDERS_H
#define ALLOCLINT_DRIVER_PARSE_PLACEHOLDERS_H

#include "driver/parse/NameUse.h"
#include "clang/Sema/Sema.h"

namespace alloclint {

/// Call before the main file is entered.
void declarePlaceholders(clang::Preprocessor &PP);

/// No scope holds what this makes, so a later declaration does not clash.
class Placeholders {
public:
  explicit Placeholders(clang::Sema &S) : S(S), Context(S.Context) {}

  /// An integer or a GPU container if the name says so, as `uint32` and
  /// `DeviceArray` do. Otherwise a class of its own that converts to and from
  /// anything, which C cannot have: there the result is null.
  clang::QualType type(const NameUse &Use, clang::SourceLocation At);
  /// The class template for a type whose first argument is kept, or null.
  clang::NamedDecl *typeTemplate(const NameUse &Use) const;
  /// Clang checks no use of a value of this type, and keeps what surrounds it.
  clang::QualType unknownValueType(clang::SourceLocation At) const;

  static bool isPlaceholder(clang::QualType T);

private:
  template <class Kind> Kind *find(llvm::StringRef Name) const;

  clang::Sema &S;
  clang::ASTContext &Context;
  /// By the last part of the name, since the others may be left out or renamed.
  llvm::StringMap<clang::QualType> Types;
};

/// Keeps a class usable although Clang rejected the type of a member. Call
/// before its closing brace is parsed.
void keepClass(clang::RecordDecl &Class);

/// Notes if the size of a complete class rests on a placeholder.
void noteUnknownSize(clang::RecordDecl &Class);

} // namespace alloclint

#endif
