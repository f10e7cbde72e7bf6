// Spelling and comparing paths. Arguments are absolute unless stated.

#ifndef ALLOCLINT_SUPPORT_PATHS_H
#define ALLOCLINT_SUPPORT_PATHS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <string>

namespace alloclint {

/// Any path made absolute, with "." and ".." removed from its text.
std::string normalized(const llvm::Twine &Path);

/// Any path as a program that runs in Base would find it; an empty Base is the
/// working directory. Unlike normalized(), it knows that "link/.." is the
/// parent of the link's target. Other links are kept.
std::string absolutePath(llvm::StringRef Path, llvm::StringRef Base = "");

/// Any path with its links resolved; merely normalized if it does not exist.
std::string realPath(const llvm::Twine &Path);

std::string parentPath(llvm::StringRef Path);

/// Whether Path is Directory or lies below it.
bool isWithin(llvm::StringRef Path, llvm::StringRef Directory);

/// The deepest directory or file that both are within.
llvm::StringRef commonAncestor(llvm::StringRef A, llvm::StringRef B);

/// Climbs out of Directory with ".." where it has to.
std::string relativePath(llvm::StringRef Path, llvm::StringRef Directory);

/// For messages: relative to the working directory if it is under it.
std::string shown(llvm::StringRef Path);

} // namespace alloclint

#endif
