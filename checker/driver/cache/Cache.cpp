#include "driver/cache/Cache.h"
#include "support/AtomicFile.h"
#include "support/Console.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <fcntl.h>
#include <sys/stat.h>

using namespace llvm;

namespace alloclint {

/// pruneCache() touches only files whose names start like this.
static constexpr StringLiteral Prefix = "/llvmcache-";
static constexpr std::chrono::hours KeepUnusedFor(24 * 30);

namespace {
/// An entry without the checksum that ends it.
class EntryBuffer : public MemoryBuffer {
public:
  explicit EntryBuffer(std::unique_ptr<MemoryBuffer> File)
      : Whole(std::move(File)) {
    init(Whole->getBufferStart(), Whole->getBufferEnd() - sizeof(Digest),
         /*RequiresNullTerminator=*/false);
  }
  BufferKind getBufferKind() const override { return Whole->getBufferKind(); }

private:
  std::unique_ptr<MemoryBuffer> Whole;
};
} // namespace

/// Covers the name too, so that one entry cannot pass for another.
static std::string checksum(StringRef Name, StringRef Value) {
  return encode(digest(Name) ^ digest(Value));
}

static std::error_code writeEntry(const std::string &Directory, StringRef Name,
                                  StringRef Value) {
  if (std::error_code Error = sys::fs::create_directories(Directory))
    return Error;
  DeferredSignals Deferred;
  int FD = -1;
  // The name is made apart: a '%' in the directory is no placeholder.
  SmallString<64> Unique;
  sys::fs::createUniquePath("new-%%%%%%%%%%%%", Unique, /*MakeAbsolute=*/false);
  const std::string Temporary = (Directory + Prefix + Unique).str();
  if (std::error_code Error =
          sys::fs::openFileForWrite(Temporary, FD, sys::fs::CD_CreateNew))
    return Error;
  raw_fd_ostream OS(FD, /*shouldClose=*/true);
  OS << Value << checksum(Name, Value);
  OS.close();
  std::error_code Error = OS.error();
  OS.clear_error();
  if (!Error)
    Error = sys::fs::rename(Temporary, Directory + Name);
  if (Error)
    std::remove(Temporary.c_str());
  return Error;
}

Cache::Cache(std::string Directory, uint64_t LimitBytes, std::string Version)
    : Directory(std::move(Directory)), Version(std::move(Version)),
      LimitBytes(LimitBytes) {}

std::string Cache::entryName(StringRef Key) const {
  XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(Version + Key.str()));
  return Prefix.str() + toHex(encode(Hash.high64, Hash.low64), true);
}

std::unique_ptr<MemoryBuffer> Cache::read(StringRef Key) const {
  if (!enabled())
    return nullptr;
  std::string Name = entryName(Key), Path = Directory + Name;
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File || (*File)->getBufferSize() < sizeof(Digest))
    return nullptr;
  StringRef Bytes = (*File)->getBuffer();
  if (!Bytes.ends_with(checksum(Name, Bytes.drop_back(sizeof(Digest)))))
    return nullptr;
  // Pruning goes by access time, which most file systems update only daily.
  const timespec AccessOnly[] = {{0, UTIME_NOW}, {0, UTIME_OMIT}};
  utimensat(AT_FDCWD, Path.c_str(), AccessOnly, 0);
  return std::make_unique<EntryBuffer>(std::move(*File));
}

void Cache::write(StringRef Key, StringRef Value) {
  if (!enabled() || Unwritable || Value.size() > LimitBytes)
    return;
  std::error_code Error = writeEntry(Directory, entryName(Key), Value);
  Written = true;
  // Another run may have pruned the temporary file.
  if (Error && (Error != std::errc::no_such_file_or_directory ||
                !sys::fs::is_directory(Directory))) {
    Unwritable = true;
    warn("cannot write to the cache '" + Directory + "': " + Error.message() +
         "; results are not affected");
  }
}

void Cache::prune() const {
  if (!Written || sys::fs::access(Directory, sys::fs::AccessMode::Write))
    return;
  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = KeepUnusedFor;
  Policy.MaxSizeBytes = LimitBytes;
  pruneCache(Directory, Policy);
}

} // namespace alloclint
