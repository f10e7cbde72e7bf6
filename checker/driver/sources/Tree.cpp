#include "driver/sources/Tree.h"
#include "driver/apply/CopyTree.h"
#include "driver/commands/SourceCommand.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace alloclint {

namespace {
struct Entry {
  std::string Path;
  fs::file_type Type;
  StringRef name() const { return path::filename(Path); }
};
} // namespace

static std::error_code list(StringRef Directory, std::vector<Entry> &Entries) {
  std::error_code Error;
  for (fs::directory_iterator I(Directory, Error, /*FollowSymlinks=*/false),
       End;
       I != End && !Error; I.increment(Error)) {
    fs::file_type Type = I->type();
    if (Type == fs::file_type::type_unknown)
      Type = fs::get_file_type(I->path(), /*Follow=*/false);
    Entries.push_back({I->path(), Type});
  }
  sort(Entries, [](const Entry &A, const Entry &B) { return A.Path < B.Path; });
  return Error;
}

static bool holds(StringRef Directory, ArrayRef<StringRef> Names) {
  return any_of(Names, [&](StringRef Name) {
    return fs::exists(Directory + "/" + Name);
  });
}

/// Holds nothing that the project wrote or includes.
static bool isForeign(StringRef Directory) {
  StringRef Name = path::filename(Directory);
  return Name.starts_with(".") || Name.starts_with("bazel-") ||
         is_contained({"CMakeFiles", "node_modules", "__pycache__"}, Name) ||
         holds(Directory, {"pyvenv.cfg", "conda-meta", CopyMark});
}

/// A build inside the sources leaves its marks beside CMakeLists.txt.
static bool isBuildTree(StringRef Directory) {
  return holds(Directory,
               {"CMakeCache.txt", "meson-private", "CACHEDIR.TAG"}) &&
         !holds(Directory, {"CMakeLists.txt"});
}

static bool isBuildOutput(StringRef Directory) {
  StringRef Name = path::filename(Directory);
  return Name.equals_insensitive("build") || Name == "_build" ||
         Name.starts_with("cmake-build-") || isBuildTree(Directory);
}

/// What `nvcc --keep` leaves behind.
static bool isIntermediate(StringRef Name) {
  return Name.contains(".cudafe1.") || Name.ends_with(".fatbin.c") ||
         Name.ends_with(".reg.c") || Name.ends_with(".stub.c");
}

/// The checkout that Path is in. Without version control, the highest
/// directory nearby that looks like the top of a project.
static std::string findRoot(StringRef Path) {
  constexpr unsigned MaxLevelsWithoutMark = 4;
  SmallString<128> Home;
  path::home_directory(Home);
  StringRef Start = fs::is_directory(Path) ? Path : path::parent_path(Path);
  StringRef Root = Start;
  unsigned Levels = 0;
  for (StringRef Dir = Start;
       path::has_relative_path(Dir) && Dir != Home && !isBuildTree(Dir);
       Dir = path::parent_path(Dir), ++Levels) {
    if (holds(Dir, {".git", ".hg", ".svn"}))
      return Dir.str();
    bool IsTopLevel = !path::has_relative_path(path::parent_path(Dir));
    if (Levels <= MaxLevelsWithoutMark && !IsTopLevel &&
        holds(Dir, {"CMakeLists.txt", "Makefile", "meson.build", "setup.py",
                    "LICENSE", "README.md", ".gitignore"})) {
      Root = Dir;
      Levels = 0;
    }
  }
  return Root.str();
}

Expected<Tree> Tree::discover(ArrayRef<std::string> Paths,
                              ArrayRef<std::string> Excludes) {
  Tree T;
  T.WorkingDirectory = realPath(".");
  for (const std::string &Glob : Excludes) {
    StringRef Text = StringRef(Glob).rtrim('/');
    Text.consume_front("./");
    // A glob matches at any depth, so this adds nothing.
    Text.consume_front("**/");
    Expected<GlobPattern> Pattern = GlobPattern::create(Text, 1024);
    if (!Pattern)
      return createStringError("--exclude=" + Glob + ": " +
                               toString(Pattern.takeError()));
    T.Excludes.push_back(std::move(*Pattern));
  }
  for (const std::string &Path : Paths) {
    if (std::error_code Error = fs::access(Path, fs::AccessMode::Exist))
      return createStringError("cannot read '" + Path +
                               "': " + Error.message());
    T.Paths.push_back(realPath(Path));
    std::string Root = findRoot(T.Paths.back());
    // Unrelated projects have no common top that is worth searching.
    StringRef Common = commonAncestor(Root, T.Root);
    if (T.Root.empty() || Common == Root ||
        isWithin(Common, T.WorkingDirectory))
      T.Root = T.Root.empty() ? Root : Common.str();
  }
  for (const std::string &Path : T.Paths) {
    if (T.isExcluded(Path))
      continue;
    if (fs::is_directory(Path))
      T.collect(Path);
    else if (isSourceOrHeader(Path))
      T.Files.insert(Path);
    else if (isSourceTemplate(Path))
      T.Templates.insert(Path);
    else
      warn("'" + shown(Path) + "' is not a C, C++, CUDA or HIP file");
  }
  return T;
}

void Tree::collect(const std::string &Top) {
  std::set<std::string> Visited = {Top};
  for (std::vector<std::string> Pending = {Top}; !Pending.empty();) {
    std::string Directory = std::move(Pending.back());
    Pending.pop_back();
    std::vector<Entry> Entries;
    if (std::error_code Error = list(Directory, Entries))
      Unreadable[Directory] = "cannot read the directory: " + Error.message();
    for (const Entry &E : Entries) {
      bool IsLink = E.Type == fs::file_type::symlink_file;
      bool IsDirectory = IsLink ? fs::is_directory(E.Path)
                                : E.Type == fs::file_type::directory_file;
      bool Wanted =
          IsDirectory
              ? !isForeign(E.Path) && !isBuildOutput(E.Path)
              : (isSourceOrHeader(E.Path) || isSourceTemplate(E.Path)) &&
                    !isIntermediate(E.name()) && !E.name().starts_with(".");
      if (!(Wanted || (IsLink && !IsDirectory)) || isExcluded(E.Path))
        continue;
      if (std::error_code Error =
              IsLink ? fs::access(E.Path, fs::AccessMode::Exist)
                     : std::error_code()) {
        if (Wanted || Error == std::errc::too_many_symbolic_link_levels)
          warn("skipping the symbolic link '" + shown(E.Path) +
               "': " + Error.message());
        continue;
      }
      std::string Real = IsLink ? realPath(E.Path) : E.Path;
      if (IsDirectory && (isWithin(Directory, Real) || isWithin(Top, Real)))
        warn("skipping the symbolic link loop at '" + shown(E.Path) + "'");
      else if (IsDirectory && Visited.insert(Real).second)
        Pending.push_back(Real);
      else if (!IsDirectory && Wanted)
        (isSourceTemplate(E.Path) ? Templates : Files).insert(Real);
    }
  }
}

bool Tree::isUnderPaths(StringRef File) const {
  return any_of(Paths, [&](StringRef Path) { return isWithin(File, Path); });
}

StringRef Tree::vendoredFolderOf(StringRef File) const {
  static constexpr StringLiteral Names[] = {
      "3rdparty",   "3rd_party", "thirdparty", "third_party", "third-party",
      "deps",       "_deps",     "extern",     "external",    "externals",
      "submodules", "vendor",    "vendored"};
  for (StringRef Inner = File, Folder;
       !is_contained(Paths, Inner) &&
       !(Folder = sys::path::parent_path(Inner)).empty() &&
       !is_contained(Paths, Folder) && isUnderPaths(Folder);
       Inner = Folder)
    // Where a repository has a .git folder, a submodule has a file.
    if (is_contained(Names, sys::path::filename(Folder).lower()) ||
        sys::fs::is_regular_file(Folder + "/.git"))
      return Folder;
  return "";
}

bool Tree::isExcluded(StringRef File) const {
  if (Excludes.empty())
    return false;
  auto Matches = [&](StringRef Text) {
    return any_of(Excludes,
                  [&](const GlobPattern &P) { return P.match(Text); });
  };
  // The names of the directories that hold the project are not its own.
  size_t Outside = commonAncestor(File, Root).size();
  if (isWithin(File, WorkingDirectory))
    Outside = std::min(Outside, WorkingDirectory.size());
  for (StringRef Path = File; Path.size() > Outside;
       Path = path::parent_path(Path)) {
    for (StringRef Tail = Path.drop_front(Outside).ltrim('/'); !Tail.empty();
         Tail = Tail.split('/').second)
      if (Matches(Tail))
        return true;
    if (any_of(Excludes, [&](const GlobPattern &P) {
          // Tells a glob for absolute paths from one that starts with '*'.
          return P.match(Path) && !P.match(Path.drop_front());
        }))
      return true;
    // "*/vendor/*" is meant for a vendor directory at the top, too.
    if (Matches(Path.drop_front(Outside)))
      return true;
  }
  return false;
}

ArrayRef<std::string> Tree::filesNamed(StringRef Name) {
  if (!ByName) {
    std::set<std::string> All = Files;
    std::vector<std::string> Pending = {Root};
    // A project of one directory may keep its headers beside it.
    if (is_contained(Paths, Root) || !fs::exists(Root + "/.git"))
      for (StringRef Sibling : {"include", "inc", "common"})
        if (path::has_relative_path(path::parent_path(path::parent_path(Root))))
          Pending.push_back((path::parent_path(Root) + "/" + Sibling).str());
    while (!Pending.empty()) {
      std::vector<Entry> Entries;
      // An unreadable directory matters only under the paths, where collect()
      // reports it.
      std::ignore = list(Pending.back(), Entries);
      Pending.pop_back();
      for (const Entry &E : Entries) {
        if (E.Type != fs::file_type::directory_file) {
          if (isSourceOrHeader(E.Path) || !E.name().contains('.'))
            All.insert(E.Path);
        } else if (!isForeign(E.Path)) {
          Pending.push_back(E.Path);
        }
      }
    }
    ByName.emplace();
    for (const std::string &File : All)
      (*ByName)[path::filename(File).lower()].push_back(File);
  }
  auto Found = ByName->find(Name.lower());
  if (Found == ByName->end())
    return {};
  return Found->second;
}

} // namespace alloclint
