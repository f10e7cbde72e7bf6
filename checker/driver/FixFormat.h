// Lays out the lines that fixes have changed as the project's .clang-format
// says.

#ifndef ALLOCLINT_DRIVER_FIXFORMAT_H
#define ALLOCLINT_DRIVER_FIXFORMAT_H

#include "ir/Finding.h"
#include "llvm/ADT/ArrayRef.h"

namespace alloclint {

/// The edits to Text, which is File with its fixes. Changed has the offset and
/// length of each of those. There are none unless the project under Root has a
/// style for File.
std::vector<Edit>
formatChanges(const std::string &Root, const std::string &File,
              llvm::StringRef Text,
              llvm::ArrayRef<std::pair<unsigned, unsigned>> Changed);

} // namespace alloclint

#endif
