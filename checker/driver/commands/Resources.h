// The files that parsing needs besides the user's, found from the program's
// own location so that an installation can be moved.

#ifndef ALLOCLINT_DRIVER_COMMANDS_RESOURCES_H
#define ALLOCLINT_DRIVER_COMMANDS_RESOURCES_H

#include "llvm/Support/Error.h"
#include <string>

namespace alloclint {

/// Where the bundled headers are, below the installation's prefix.
inline constexpr llvm::StringLiteral DataSubdirectory = "/share/alloclint";

/// Whether Text names one of our bundled headers or their directories.
inline bool mentionsBundledHeaders(llvm::StringRef Text) {
  return Text.contains((DataSubdirectory + "/headers/").str());
}

struct Resources {
  /// Holds Clang's own headers, such as include/stddef.h.
  std::string ClangResourceDir;
  /// PREFIX/share/alloclint, with the bundled declarations under headers/.
  std::string DataDir;
};

/// The error names the directory that is missing.
llvm::Expected<Resources> findResources(const char *Argv0);

} // namespace alloclint

#endif
