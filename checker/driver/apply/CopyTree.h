// Writes the copy of a tree for --instrument.

#ifndef ALLOCLINT_DRIVER_APPLY_COPYTREE_H
#define ALLOCLINT_DRIVER_APPLY_COPYTREE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <map>

namespace alloclint {

/// The file that marks a copy. It lists the files that were written there.
inline constexpr llvm::StringLiteral CopyMark = ".alloclint-copy";

/// Fails unless To is new, empty or an earlier copy, and does not hold From.
/// Both are real paths.
llvm::Error checkCopy(const std::string &From, const std::string &To);

/// Texts has new contents, by their paths under From. Sources get the time of
/// now, so that a build uses none of the objects that were copied with them.
/// What the user has added to an earlier copy stays.
llvm::Error copyTree(const std::string &From, const std::string &To,
                     const std::map<std::string, std::string> &Texts,
                     llvm::function_ref<bool(llvm::StringRef)> IsSource);

} // namespace alloclint

#endif
