// Turns a translation unit's AST into a ValueGraph, in one pass over each body.

#ifndef ALLOCLINT_EXTRACT_LOWER_LOWER_H
#define ALLOCLINT_EXTRACT_LOWER_LOWER_H

#include "extract/ValueGraph.h"
#include "ir/Options.h"

namespace alloclint {

/// Gives types to the expressions of templates that nothing instantiates. It is
/// also told what the user has declared outside functions.
using TypeGuesser =
    std::function<void(llvm::ArrayRef<const clang::FunctionDecl *> Templates,
                       llvm::ArrayRef<const clang::NamedDecl *> Declared)>;

void lowerTranslationUnit(ValueGraph &P, const Options &Settings,
                          const TypeGuesser &Guess = {});

} // namespace alloclint

#endif
