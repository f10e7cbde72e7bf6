#include "driver/sources/SourceFiles.h"
#include "driver/commands/SourceCommand.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"

using namespace llvm;

namespace alloclint {

/// Far above any source that people write, and below Clang's own limit.
static constexpr size_t MaxFileMiB = 256;

/// A stray control character does not make it so.
static bool looksBinary(StringRef Bytes) {
  StringRef Start = Bytes.take_front(4096);
  size_t Controls = count_if(Start, [](unsigned char C) {
    return C < '\t' || (C > '\r' && C < '\x1a');
  });
  return Controls > 4 && Controls > Start.size() / 50;
}

SourceFiles::SourceFiles(const Tree &T, Cache &Store, unsigned Jobs)
    : Store(Store), Key("outlines") {
  for (const std::string &Path : T.files()) {
    Files[Path].Path = Path;
    Key += sys::path::filename(Path);
  }
  if (auto Entry = Store.get<std::vector<Known>>(Key))
    for (Known &K : *Entry)
      Cached.emplace(K.Contents, std::move(K.Text));
  // The threads are gone before any worker is forked.
  DefaultThreadPool Pool(hardware_concurrency(Jobs));
  for (auto &Entry : Files)
    Pool.async([this, &Entry] { load(Entry.second); });
  Pool.wait();
}

void SourceFiles::load(Loaded &File) const {
  ErrorOr<std::unique_ptr<MemoryBuffer>> Buffer = readRegularFile(File.Path);
  if (!Buffer) {
    File.Refusal = Buffer.getError() == std::errc::not_supported
                       ? "it is not a regular file"
                       : "cannot read it: " + Buffer.getError().message();
    return;
  }
  StringRef Bytes = (*Buffer)->getBuffer();
  File.Size = Bytes.size();
  if (Bytes.size() > MaxFileMiB << 20) {
    File.Refusal = "it is larger than " + std::to_string(MaxFileMiB) + " MiB";
    return;
  }
  File.Contents = digest(Bytes);
  std::string Narrowed;
  if (StringRef Encoding = wideEncoding(Bytes); !Encoding.empty()) {
    File.Refusal = ("it is encoded in " + Encoding +
                    ", which Clang cannot read; convert it with 'iconv -f " +
                    Encoding + " -t UTF-8'")
                       .str();
    copy_if(Bytes, std::back_inserter(Narrowed), [](char C) {
      return C != '\0' && static_cast<unsigned char>(C) < 0x80;
    });
    Bytes = Narrowed;
  } else if (looksBinary(Bytes)) {
    File.Refusal = "it holds binary data, not source text";
    Bytes = "";
  } else if (isSourceTemplate(File.Path)) {
    File.Refusal =
        "it was not read, because a generator must expand it first; "
        "run the build's generator, and audit the source that it writes";
  }
  auto Found = Cached.find(File.Contents);
  File.FromCache = Found != Cached.end();
  File.Text = File.FromCache ? Found->second : outline(Bytes);
  File.HasOutline = true;
}

const SourceFile &SourceFiles::get(const std::string &Path) {
  auto [Entry, IsNew] = Files.try_emplace(Path);
  if (IsNew) {
    Entry->second.Path = Path;
    load(Entry->second);
  }
  return Entry->second;
}

std::vector<std::string> SourceFiles::paths() const {
  auto Paths = make_first_range(Files);
  return {Paths.begin(), Paths.end()};
}

void SourceFiles::save() {
  auto IsNew = [](const Loaded &F) { return F.HasOutline && !F.FromCache; };
  if (!Store.enabled() || none_of(make_second_range(Files), IsNew))
    return;
  std::vector<Known> Entry;
  for (const Loaded &File : make_second_range(Files))
    if (File.HasOutline)
      Entry.push_back({File.Contents, File.Text});
  Store.write(Key, encode(Entry));
}

} // namespace alloclint
