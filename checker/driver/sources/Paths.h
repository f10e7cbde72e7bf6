// Small questions about paths and files. Paths are absolute unless stated.

#ifndef ALLOCLINT_DRIVER_SOURCES_PATHS_H
#define ALLOCLINT_DRIVER_SOURCES_PATHS_H

#include "report/Paths.h"
#include "llvm/Support/ErrorOr.h"
#include "llvm/Support/MemoryBuffer.h"
#include <string>

namespace alloclint {

/// With links resolved; merely normalized if the path does not exist.
std::string realPath(const llvm::Twine &Path);
/// Absolute, without "." and "..".
std::string normalized(const llvm::Twine &Path);
/// Relative to the working directory if it is under it, for messages.
std::string shown(llvm::StringRef Path);

/// The deepest directory or file that both are under.
llvm::StringRef commonAncestor(llvm::StringRef A, llvm::StringRef B);

/// By extension, in any letter case. Headers take in fragments such as .inl.
bool isHeader(llvm::StringRef Path);
bool isSourceOrHeader(llvm::StringRef Path);

/// Refuses pipes and devices, which might never end.
llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
readRegularFile(const llvm::Twine &Path);

/// "UTF-16" or "UTF-32", with or without a byte order mark; otherwise empty.
llvm::StringRef wideEncoding(llvm::StringRef Bytes);

} // namespace alloclint

#endif
