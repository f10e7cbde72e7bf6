// Makes source text and file names safe to show.

#ifndef ALLOCLINT_SUPPORT_PRINTABLE_H
#define ALLOCLINT_SUPPORT_PRINTABLE_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace alloclint {

/// Returns one line of valid UTF-8. A byte that is not UTF-8 becomes <E9>, and
/// a character that could drive a terminal or reorder text becomes <U+001B>.
/// Tabs are kept.
std::string printable(llvm::StringRef Bytes);

/// Changes only the bytes that are not UTF-8, for formats that can quote every
/// character.
std::string validUtf8(llvm::StringRef Bytes);

} // namespace alloclint

#endif
