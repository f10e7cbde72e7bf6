// What the command tells extraction of the project's headers that other units
// include too. The plugin and the editor leave it empty.

#ifndef ALLOCLINT_EXTRACT_SHAREDHEADERS_H
#define ALLOCLINT_EXTRACT_SHAREDHEADERS_H

#include "clang/AST/DeclBase.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace alloclint {

struct SharedHeaders {
  /// Those that were precompiled, and their outermost declarations in order.
  /// They count as if they had been parsed before the rest of the unit.
  std::vector<clang::FileID> Files;
  std::vector<const clang::Decl *> Declarations;
  /// Whether another unit reads a definition, so that this one need not unless
  /// it uses it. May be null.
  llvm::function_ref<bool(const clang::FunctionDecl &)> IsReadElsewhere;
};

} // namespace alloclint

#endif
