// Recognises the names that belong to the platform. The models know those of
// GPU libraries.

#ifndef ALLOCLINT_DRIVER_SOURCES_LIBRARYNAMES_H
#define ALLOCLINT_DRIVER_SOURCES_LIBRARYNAMES_H

#include "models/SizeApiNames.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace alloclint {

bool startsWithAny(llvm::StringRef Name,
                   llvm::ArrayRef<llvm::StringRef> Prefixes);

/// Whether it is a header of the C++ library, such as <vector> or <cmath>.
bool isCxxHeader(llvm::StringRef Name);
/// Whether it is that, or a header of C or POSIX.
bool isStandardHeader(llvm::StringRef Name);

/// Whether only Windows has the header, as with <windows.h> and <tchar.h>.
bool isWindowsHeader(llvm::StringRef Name);

} // namespace alloclint

#endif
