#include "driver/cache/Dependency.h"
#include "driver/commands/SourceCommand.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace llvm;

namespace alloclint {

std::vector<std::string> headerNames(StringRef Directory) {
  std::vector<std::string> Names;
  std::error_code Error;
  for (sys::fs::directory_iterator I(Directory, Error), End; I != End && !Error;
       I.increment(Error)) {
    StringRef Name = sys::path::filename(I->path());
    if (!Name.contains('.') || isHeader(Name))
      Names.push_back(Name.str());
  }
  sort(Names);
  return Names;
}

std::string linkTarget(StringRef Path) {
  std::filesystem::path Named = normalized(Path), Real = realPath(Path);
  return Named == Real ? "" : Real.lexically_relative(Named).string();
}

static Digest observe(const Dependency &D) {
  switch (D.Kind) {
  case Dependency::Presence:
    return sys::fs::exists(D.Path);
  case Dependency::Contents: {
    ErrorOr<std::unique_ptr<MemoryBuffer>> File = readRegularFile(D.Path);
    return File ? digest((*File)->getBuffer()) : 0;
  }
  case Dependency::Listing:
    return digest(encode(headerNames(D.Path)));
  case Dependency::Target:
    return digest(linkTarget(D.Path));
  }
  return 0;
}

bool DependencyChecker::holds(ArrayRef<Dependency> Dependencies) {
  return all_of(Dependencies, [&](const Dependency &D) {
    auto [Entry, IsNew] = Seen[D.Kind].try_emplace(D.Path);
    if (IsNew)
      Entry->second = observe(D);
    return Entry->second == D.Value;
  });
}

} // namespace alloclint
