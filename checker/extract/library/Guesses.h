// The marks on what the command makes up while it parses, and the notes that
// say where a size rests on it. See driver/parse/Undeclared.h and
// driver/parse/TemplateTypes.h.

#ifndef ALLOCLINT_EXTRACT_LIBRARY_GUESSES_H
#define ALLOCLINT_EXTRACT_LIBRARY_GUESSES_H

#include "clang/AST/ASTContext.h"

namespace alloclint {

class ValueGraph;

/// Marks a type of which nothing is known, not even its size. Its values are no
/// numbers of any width.
void markUnknown(clang::Decl &Type);
bool isMarkedUnknown(const clang::Decl &Type);

enum class GuessedFrom : uint8_t {
  /// `uint32`, whose header is missing.
  Name,
  /// `Params::width`, in a template that nothing instantiates.
  Template
};
/// Type, under an alias that says that it is a guess for Name.
clang::QualType guessedType(clang::ASTContext &Context, clang::QualType Type,
                            llvm::StringRef Name, GuessedFrom From);
bool isGuessedFrom(clang::QualType Type, GuessedFrom From);

/// The first part of S whose type is guessed for a template, or null.
const clang::Expr *templateGuessIn(const clang::Stmt *S);

void markGuessedTypes(clang::FunctionDecl &Template);
bool hasGuessedTypes(const clang::FunctionDecl &Template);

/// Fills in SizeUse::Guess.
void describeGuesses(ValueGraph &Graph);

} // namespace alloclint

#endif
