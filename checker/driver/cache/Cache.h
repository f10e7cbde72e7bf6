// A directory of entries that any number of runs may share.
//
// An entry is renamed into place and carries a checksum, so a reader sees a
// whole one or none. Nothing that goes wrong here fails a run.

#ifndef ALLOCLINT_DRIVER_CACHE_CACHE_H
#define ALLOCLINT_DRIVER_CACHE_CACHE_H

#include "support/Encoding.h"
#include "llvm/Support/MemoryBuffer.h"

namespace alloclint {

class Cache {
public:
  /// Stores nothing.
  Cache() = default;
  /// Entries written with another Version are never found.
  Cache(std::string Directory, uint64_t LimitBytes, std::string Version);

  bool enabled() const { return !Directory.empty(); }

  /// Null if the entry is absent or damaged. The buffer outlives the entry.
  std::unique_ptr<llvm::MemoryBuffer> read(llvm::StringRef Key) const;
  void write(llvm::StringRef Key, llvm::StringRef Value);

  template <class T> std::optional<T> get(llvm::StringRef Key) const {
    std::unique_ptr<llvm::MemoryBuffer> Entry = read(Key);
    return Entry ? decode<T>(Entry->getBuffer()) : std::nullopt;
  }

  /// Drops the entries used longest ago until the rest fit the limit.
  void prune() const;

private:
  std::string entryName(llvm::StringRef Key) const;

  std::string Directory, Version;
  uint64_t LimitBytes = 0;
  bool Written = false, Unwritable = false;
};

} // namespace alloclint

#endif
