#include "driver/sources/IncludePaths.h"
#include "driver/cache/Dependency.h"
#include "driver/sources/LibraryNames.h"
#include "support/Paths.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace alloclint {

/// The directories in the order in which Clang tries them.
struct IncludePaths::Search {
  Unit &U;
  std::vector<std::string> Quoted, Angled, Last;
};

const SourceFile *IncludePaths::fileAt(const Twine &Path) {
  SmallString<256> Storage;
  auto [Entry, IsNew] = Found.try_emplace(Path.toStringRef(Storage));
  if (IsNew && sys::fs::is_regular_file(Entry->first()))
    if (std::string Real = realPath(Entry->first()); !Tools.isLibrary(Real))
      Entry->second = &Sources.get(Real);
  return Entry->second;
}

void IncludePaths::follow(Unit &U) {
  Search S{U};
  SetVector<const SourceFile *> Files;
  Files.insert(&Sources.get(realPath(U.Command.File)));
  std::vector<std::string> Installations;
  StringRef Previous;
  for (StringRef Flag : U.Command.Flags) {
    if (std::exchange(Previous, Flag) == "-include") {
      if (const SourceFile *Forced = fileAt(Flag))
        Files.insert(Forced);
    } else if (Flag.consume_front("-iquote")) {
      S.Quoted.push_back(Flag.str());
    } else if ((Flag.consume_front("-I") || Flag.consume_front("-isystem")) &&
               !Tools.isLibrary(Flag)) {
      S.Angled.push_back(Flag.str());
      if (Previous.starts_with("-isystem") ||
          (!isWithin(Flag, Project.root()) &&
           sys::fs::exists(Flag + "/../lib")))
        Installations.push_back(realPath(Flag));
    }
  }
  for (size_t I = 0; I < Files.size(); ++I)
    for (const Outline::Include &Line : Files[I]->Text.Includes) {
      const SourceFile *Header = resolve(S, *Files[I], Line);
      if (Header)
        Files.insert(Header);
      else
        U.LibraryHeaders.insert(Line.Name);
      if (Files[I]->Text.isAlwaysCompiled(Line.In))
        U.AlwaysIncluded[Files[I]].emplace_back(Header, Line.Name);
    }
  U.Files.assign(Files.begin(), Files.end());

  SetVector<const SourceFile *> Required;
  Required.insert(&U.main());
  for (size_t I = 0; I < Required.size(); ++I)
    for (auto [Header, Name] : U.AlwaysIncluded[Required[I]]) {
      if (Header)
        Required.insert(Header);
      else
        U.RequiredHeaders.insert(Name.str());
    }
  U.RequiredFiles.assign(Required.begin(), Required.end());
  for (const SourceFile *File : drop_begin(U.Files))
    if (!Project.files().count(File->Path) &&
        any_of(Installations, [&](StringRef Directory) {
          return isWithin(File->Path, Directory);
        }))
      U.Installed.insert(File);
}

const SourceFile *IncludePaths::resolve(Search &S, const SourceFile &Includer,
                                        const Outline::Include &Line) {
  if (path::is_absolute(Line.Name))
    return fileAt(Line.Name);
  auto FindIn = [&](ArrayRef<std::string> Directories) -> const SourceFile * {
    for (const std::string &Directory : Directories)
      if (const SourceFile *File = fileAt(Directory + "/" + Line.Name))
        return File;
    return nullptr;
  };
  if (!Line.Angled) {
    if (auto *File = fileAt(path::parent_path(Includer.Path) + "/" + Line.Name))
      return File;
    if (const SourceFile *File = FindIn(S.Quoted))
      return File;
  }
  if (const SourceFile *File = FindIn(S.Angled))
    return File;
  return S.U.FromDatabase || isLibraryName(Line) ? nullptr
                                                 : infer(S, Includer, Line);
}

/// A project's copy of such a header is for another platform or a test. Quotes
/// around a name as plain as "math.h" or "cuda.h" may well mean its own.
bool IncludePaths::isLibraryName(const Outline::Include &Line) {
  if (!Line.Angled &&
      is_contained({"cuda.h", "math.h", "memory.h", "complex.h"}, Line.Name))
    return false;
  if (isStandardHeader(Line.Name))
    return true;
  auto [Entry, IsNew] = GpuHeaders.try_emplace(Line.Name);
  if (IsNew)
    Entry->second = Tools.bundles(Line.Name);
  return Entry->second &&
         (Line.Angled || vendorOfHeader(Line.Name) != GpuVendor::None);
}

bool IncludePaths::hidesLibraryHeader(const std::string &Directory) {
  auto [Entry, IsNew] = Hiding.try_emplace(Directory);
  if (IsNew)
    Entry->second =
        any_of(headerNames(Directory), [&](const std::string &Name) {
          return (isStandardHeader(Name) || Tools.bundles(Name)) &&
                 sys::fs::is_regular_file(Directory + "/" + Name);
        });
  return Entry->second;
}

bool IncludePaths::holdsProgram(StringRef Directory) {
  const std::set<std::string> &Files = Project.files();
  for (auto I = Files.lower_bound(Directory.str() + "/");
       I != Files.end() && isWithin(*I, Directory); ++I)
    if (path::parent_path(*I) == Directory && Sources.get(*I).Text.hasMain())
      return true;
  return false;
}

/// Whether Directory is like include/ or common/inc/ in a directory above File.
static bool isSharedWith(StringRef Directory, StringRef File) {
  StringRef Below =
      Directory.drop_front(commonAncestor(Directory, File).size());
  return all_of(split(Below.ltrim('/'), '/'), [](StringRef Name) {
    return is_contained({"include", "inc", "common", "shared"}, Name.lower());
  });
}

/// The part of an #include that can match the end of a path.
static std::string pathSuffix(StringRef Name) {
  SmallString<128> Clean(path::convert_to_slash(Name, path::Style::windows));
  path::remove_dots(Clean, /*remove_dot_dot=*/true);
  StringRef Rest = Clean;
  while (Rest.consume_front("../"))
    ;
  return "/" + Rest.str();
}

const SourceFile *IncludePaths::infer(Search &S, const SourceFile &Includer,
                                      const Outline::Include &Line) {
  std::string Suffix = pathSuffix(Line.Name);
  auto Merit = [&](StringRef File) {
    return std::tuple(commonAncestor(File, S.U.Command.File).size(),
                      commonAncestor(File, Includer.Path).size(),
                      File.ends_with(Suffix), Project.files().count(File.str()),
                      File.contains("/inc"), -ptrdiff_t(File.count('/')));
  };
  SmallVector<StringRef> Candidates;
  for (StringRef File : Project.filesNamed(path::filename(Suffix)))
    if (File.ends_with_insensitive(Suffix) && File != Includer.Path &&
        fileAt(File) && fileAt(File)->HasOutline)
      Candidates.push_back(File);
  if (Candidates.empty())
    return nullptr;
  sort(Candidates, [&](StringRef A, StringRef B) {
    return std::pair(Merit(A), B) > std::pair(Merit(B), A);
  });
  StringRef Best = Candidates.front();
  // The copy that another program keeps for itself is nearer, but not meant.
  auto Shared = find_if(Candidates, [&](StringRef File) {
    return isSharedWith(File.drop_back(Suffix.size()), S.U.Command.File);
  });
  if (Shared != Candidates.end() &&
      !isWithin(S.U.Command.File, path::parent_path(Best)) &&
      holdsProgram(path::parent_path(Best)))
    Best = *Shared;

  std::string Directory = Best.drop_back(Suffix.size()).str();
  std::vector<std::string> &Flags = S.U.Command.Flags;
  auto Add = [&](std::vector<std::string> &List, StringRef Flag) {
    if (!is_contained(List, Directory)) {
      List.push_back(Directory);
      Flags.push_back(Flag.str() + Directory);
    }
  };
  bool SpelledExactly = Best.ends_with("/" + Line.Name);
  if (!Line.Angled && !SpelledExactly) {
    Directory = path::parent_path(Includer.Path);
  } else if (!Line.Angled) {
    Add(S.Quoted, "-iquote");
  } else if (!hidesLibraryHeader(Directory)) {
    Add(S.Angled, "-I");
  } else {
    Add(S.Last, "-idirafter");
    std::string NotSystem = "--no-system-header-prefix=" + Line.Name;
    if (!is_contained(Flags, NotSystem))
      Flags.push_back(NotSystem);
  }
  if (!SpelledExactly)
    S.U.Aliases.push_back({Directory + "/" + Line.Name, Best.str()});
  return fileAt(Best);
}

} // namespace alloclint
