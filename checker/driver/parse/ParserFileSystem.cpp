#include "driver/parse/ParserFileSystem.h"
#include "driver/parse/LaunchSyntax.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

/// Clang opens many headers that their include guard then keeps it from
/// reading.
class ParserFileSystem::LazyFile : public vfs::File {
public:
  LazyFile(ParserFileSystem &Owner, vfs::Status Status)
      : Owner(Owner), Status(std::move(Status)) {}

  ErrorOr<vfs::Status> status() override { return Status; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                   bool) override {
    return Owner.read(Status);
  }
  std::error_code close() override { return {}; }

private:
  ParserFileSystem &Owner;
  vfs::Status Status;
};

ParserFileSystem::ParserFileSystem(const Toolchain &Tools)
    : ProxyFileSystem(vfs::getRealFileSystem()), Tools(Tools) {}

void ParserFileSystem::provide(const std::string &Path, StringRef Contents) {
  ErrorOr<vfs::Status> File = getUnderlyingFS().status(Path);
  if (!File)
    File = Created[Path] =
        vfs::Status(Path, vfs::getNextVirtualUniqueID(), {}, 0, 0, 0,
                    sys::fs::file_type::regular_file, sys::fs::all_read);
  Provided[File->getUniqueID()] = Contents;
}

void ParserFileSystem::alias(const std::string &Spelled,
                             const std::string &Actual) {
  Aliases[normalized(Spelled)] = Actual;
}

void ParserFileSystem::disableDefine(const std::string &Path, unsigned Offset) {
  if (ErrorOr<vfs::Status> File = getUnderlyingFS().status(Path))
    DisabledDefines[File->getUniqueID()].push_back(Offset);
}

void ParserFileSystem::record(Dependency::Observation Kind, StringRef Path,
                              Digest Value) {
  Observed.emplace(std::pair(Kind, Path.str()), Value);
}

std::vector<Dependency> ParserFileSystem::dependencies() const {
  std::vector<Dependency> All;
  for (const auto &[Key, Value] : Observed)
    if (Key.first != Dependency::Presence || !digestOf(Key.second))
      All.push_back({Key.first, Key.second, Value});
  return All;
}

Digest ParserFileSystem::digestOf(StringRef Path) const {
  auto Found = Observed.find({Dependency::Contents, Path.str()});
  return Found == Observed.end() ? 0 : Found->second;
}

ErrorOr<vfs::Status> ParserFileSystem::status(const Twine &Name) {
  std::string Path = Name.str();
  auto Made = Created.find(Path);
  ErrorOr<vfs::Status> File =
      Made != Created.end() ? Made->second : getUnderlyingFS().status(Path);
  if (RecordsLookups && Made == Created.end() && !(File && File->isDirectory()))
    record(Dependency::Presence, Path, bool(File));
  if (!File && !Aliases.empty()) {
    std::string Spelled = normalized(Path);
    for (const auto &Entry : Aliases) {
      if (Entry.first() == Spelled) {
        File = getUnderlyingFS().status(Entry.second);
        if (File)
          File->ExposesExternalVFSPath = true;
        break;
      }
      // Clang looks for the directory before the file.
      if (isWithin(Entry.first(), Spelled))
        File =
            vfs::Status(Path, vfs::getNextVirtualUniqueID(), {}, 0, 0, 0,
                        sys::fs::file_type::directory_file, sys::fs::all_all);
    }
  }
  if (File)
    if (auto Own = Provided.find(File->getUniqueID()); Own != Provided.end()) {
      bool IsAlias = File->ExposesExternalVFSPath;
      File = vfs::Status::copyWithNewSize(*File, Own->second.size());
      File->ExposesExternalVFSPath = IsAlias;
    }
  return File;
}

ErrorOr<std::unique_ptr<vfs::File>>
ParserFileSystem::openFileForRead(const Twine &Path) {
  ErrorOr<vfs::Status> File = status(Path);
  if (!File)
    return File.getError();
  if (File->isDirectory())
    return std::make_error_code(std::errc::is_a_directory);
  return std::make_unique<LazyFile>(*this, std::move(*File));
}

ErrorOr<std::unique_ptr<MemoryBuffer>>
ParserFileSystem::read(const vfs::Status &File) {
  StringRef Path = File.getName();
  auto Own = Provided.find(File.getUniqueID());
  if (Created.contains(Path))
    return MemoryBuffer::getMemBuffer(Own->second, Path,
                                      /*RequiresNullTerminator=*/false);
  ErrorOr<std::unique_ptr<MemoryBuffer>> Buffer =
      Own != Provided.end() ? MemoryBuffer::getMemBufferCopy(Own->second, Path)
                            : readRegularFile(Path);
  record(Dependency::Contents, Path,
         Buffer ? digest((*Buffer)->getBuffer()) : 0);
  if (!Buffer || Tools.isLibrary(Path))
    return Buffer;
  record(Dependency::Target, Path, digest(linkTarget(Path)));
  std::string Text = (*Buffer)->getBuffer().str();
  joinLaunchBrackets(Text);
  // An unknown pragma is ignored, and the word is as long.
  for (unsigned Offset : DisabledDefines[File.getUniqueID()])
    if (StringRef(Text).substr(Offset).starts_with("define"))
      Text.replace(Offset, std::strlen("pragma"), "pragma");
  return MemoryBuffer::getMemBufferCopy(Text, Path);
}

} // namespace alloclint
