// The one table of functions that take a size.

#ifndef ALLOCLINT_MODELS_SIZEAPIS_H
#define ALLOCLINT_MODELS_SIZEAPIS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace alloclint {

/// What a size is for. A site that feeds several is reported for the first.
enum class Purpose : uint8_t {
  DeviceAlloc,
  /// Pinned, managed or reserved: not limited by the device's free memory.
  OtherGpuAlloc,
  /// Compared with the device's memory capacity.
  Capacity,
  GpuCopy,
  /// memcpy and its kin. They count only where they touch a buffer whose own
  /// size is a finding.
  HostCopy,
  HostAlloc,
  /// A host allocation in a unit that does not use a GPU. It counts only for
  /// sites in units that do.
  PlainHostAlloc,
  /// Dynamic shared memory, which no GPU has more than a few 100 KiB of.
  SharedMemory,
  /// A field of an extent or position whose consumer is not in sight.
  LooseExtent,
  LoosePosition,
  /// A count or stride for a library such as cuBLAS, which indexes with it.
  LibraryCount,
};
inline constexpr unsigned PurposeCount =
    static_cast<unsigned>(Purpose::LibraryCount) + 1;

/// What a size counts.
enum class Measure : uint8_t { Bytes, RowBytes, Elements, Rows };

struct SizeParameter {
  unsigned Index = 0;
  /// For a structure such as cudaExtent, that of its width.
  Measure Counts = Measure::Bytes;
  /// Bytes per element, or 0 where the table cannot know.
  unsigned UnitBytes = 0;
};

struct SizeApi {
  Purpose For = Purpose::DeviceAlloc;
  bool IsGpuCall = false;
  llvm::SmallVector<SizeParameter, 2> Parameters;
};

/// Drops the suffixes that CUDA's headers add by macro: _ptds, _ptsz and _v2.
llvm::StringRef nameAsWritten(llvm::StringRef Name);

/// Looks up a global function.
const SizeApi *findSizeApi(llvm::StringRef Name);

/// What a field of an extent or copy descriptor counts, given what the API
/// that consumes it takes a width to be.
Measure measureOfField(llvm::StringRef Field, Measure Width);

} // namespace alloclint

#endif
