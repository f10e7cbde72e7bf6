// Numbers as messages and reports give them.

#ifndef ALLOCLINT_SUPPORT_WORDS_H
#define ALLOCLINT_SUPPORT_WORDS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace alloclint {

/// "1 file" or "2 files". Without Many, the plural adds an 's'.
inline std::string counted(size_t N, llvm::StringRef One,
                           llvm::StringRef Many = "") {
  if (N != 1 && !Many.empty())
    return std::to_string(N) + " " + Many.str();
  return std::to_string(N) + " " + One.str() + (N == 1 ? "" : "s");
}

/// Such as "10.4 GiB".
std::string formatBytes(double Bytes);

} // namespace alloclint

#endif
