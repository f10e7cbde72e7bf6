// Reading the user's files.

#ifndef ALLOCLINT_SUPPORT_FILES_H
#define ALLOCLINT_SUPPORT_FILES_H

#include "llvm/Support/ErrorOr.h"
#include "llvm/Support/MemoryBuffer.h"

namespace alloclint {

/// Refuses pipes and devices, which might never end.
llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
readRegularFile(const llvm::Twine &Path);

/// A file of settings as UTF-8, however Windows saved it: without a byte order
/// mark, and converted if the mark says UTF-16.
llvm::ErrorOr<std::string> readTextFile(const llvm::Twine &Path);

/// "UTF-16" or "UTF-32", with or without a byte order mark; otherwise empty.
llvm::StringRef wideEncoding(llvm::StringRef Bytes);

} // namespace alloclint

#endif
