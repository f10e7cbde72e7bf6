// Recognises the names that belong to the platform and to GPU libraries.

#ifndef ALLOCLINT_DRIVER_SOURCES_LIBRARYNAMES_H
#define ALLOCLINT_DRIVER_SOURCES_LIBRARYNAMES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace alloclint {

bool startsWithAny(llvm::StringRef Name,
                   llvm::ArrayRef<llvm::StringRef> Prefixes);

enum class GpuVendor : uint8_t { None, Cuda, Hip };

/// For cudaMalloc, cuMemAlloc, hipFree, thrust and the like.
GpuVendor vendorOfIdentifier(llvm::StringRef Name);
/// For a name as an #include spells it.
GpuVendor vendorOfHeader(llvm::StringRef Name);

/// Whether it is a header of the C++ library, such as <vector> or <cmath>.
bool isCxxHeader(llvm::StringRef Name);
/// Whether it is that, or a header of C or POSIX.
bool isStandardHeader(llvm::StringRef Name);

/// Whether only Windows has the header, as with <windows.h> and <tchar.h>.
bool isWindowsHeader(llvm::StringRef Name);

} // namespace alloclint

#endif
