// The files as Clang sees them, with a record of what it looked at.

#ifndef ALLOCLINT_DRIVER_PARSE_PARSERFILESYSTEM_H
#define ALLOCLINT_DRIVER_PARSE_PARSERFILESYSTEM_H

#include "driver/cache/Dependency.h"
#include "driver/sources/Toolchain.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace alloclint {

class ParserFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  explicit ParserFileSystem(const Toolchain &Tools);

  /// Creates or replaces a file. Contents must outlive the parse.
  void provide(const std::string &Path, llvm::StringRef Contents);
  void alias(const std::string &Spelled, const std::string &Actual);

  /// Makes the #define whose keyword is at Offset of a file do nothing.
  void disableDefine(const std::string &Path, unsigned Offset);

  /// While off, looking for a file is not recorded. Reading one always is.
  bool RecordsLookups = false;
  void record(Dependency::Observation Kind, llvm::StringRef Path, Digest Value);
  std::vector<Dependency> dependencies() const;
  /// Of the bytes on disk, for a file that was read.
  Digest digestOf(llvm::StringRef Path) const;

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override { return bool(status(Path)); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

private:
  class LazyFile;
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  read(const llvm::vfs::Status &File);

  const Toolchain &Tools;
  llvm::StringMap<llvm::vfs::Status> Created;
  std::map<llvm::sys::fs::UniqueID, llvm::StringRef> Provided;
  llvm::StringMap<std::string> Aliases;
  std::map<llvm::sys::fs::UniqueID, std::vector<unsigned>> DisabledDefines;
  std::map<std::pair<Dependency::Observation, std::string>, Digest> Observed;
};

} // namespace alloclint

#endif
