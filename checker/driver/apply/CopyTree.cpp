#include "driver/apply/CopyTree.h"
#include "support/AtomicFile.h"
#include "support/Console.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include <filesystem>

using namespace llvm;
namespace fs = std::filesystem;

namespace alloclint {

static bool holds(const fs::path &Folder, StringRef Name) {
  std::error_code Ignored;
  return fs::exists(Folder / Name.str(), Ignored);
}

Error checkCopy(const std::string &From, const std::string &To) {
  const std::string Name = "--instrument: '" + shown(To) + "' ";
  if (isWithin(From, To) || holds(From, CopyMark))
    return createStringError(holds(From, CopyMark)
                                 ? "--instrument: '" + From +
                                       "' is an instrumented copy itself"
                                 : Name + "holds the tree; name a new folder");
  std::error_code Fault;
  if (fs::exists(To, Fault) && !holds(To, CopyMark) &&
      !(fs::is_directory(To, Fault) && fs::is_empty(To, Fault)))
    return createStringError(
        Name +
        "is neither an empty folder nor an earlier copy; name a new one");
  return Error::success();
}

/// CMake's cache names the original sources, so a build would go back to them.
static bool isLeftOut(const fs::path &Path, const std::string &To) {
  const std::string Name = Path.filename();
  return Path == To || holds(Path, CopyMark) ||
         is_contained({".git", ".hg", ".svn", "CMakeCache.txt", "CMakeFiles"},
                      Name) ||
         (holds(Path, "CMakeCache.txt") && !holds(Path, "CMakeLists.txt"));
}

/// A link into the tree leads into the copy, and any other to where it did.
static fs::path targetOf(const fs::path &Link, const std::string &From) {
  const std::string Real = realPath(Link.string());
  std::error_code Fault;
  if (!fs::exists(Link, Fault))
    return fs::read_symlink(Link, Fault);
  return isWithin(Real, From)
             ? fs::path(Real).lexically_relative(Link.parent_path())
             : fs::path(Real);
}

static std::error_code copyEntry(const fs::directory_entry &Entry,
                                 const fs::path &Copy, const std::string &From,
                                 bool IsSource) {
  std::error_code Fault;
  const fs::file_status Kind = Entry.symlink_status(Fault);
  // Nothing is written through a link, which may lead back to the tree.
  if (!fs::is_directory(Kind) ||
      !fs::is_directory(fs::symlink_status(Copy, Fault)))
    fs::remove(Copy, Fault);
  if (fs::is_symlink(Kind))
    fs::create_symlink(targetOf(Entry, From), Copy, Fault);
  else if (fs::is_directory(Kind))
    fs::create_directory(Copy, Fault);
  else if (fs::is_regular_file(Kind) && fs::copy_file(Entry, Copy, Fault) &&
           !IsSource)
    fs::last_write_time(Copy, Entry.last_write_time(Fault), Fault);
  return Fault;
}

Error copyTree(const std::string &From, const std::string &To,
               const std::map<std::string, std::string> &Texts,
               function_ref<bool(StringRef)> IsSource) {
  const std::string Mark = To + "/" + CopyMark.str();
  std::error_code Fault;
  fs::create_directories(To, Fault);
  if (Fault)
    return createFileError(shown(To), Fault);

  // By name, so that a folder comes before what it holds.
  std::map<std::string, fs::directory_entry> Entries;
  for (fs::recursive_directory_iterator
           Each(From, fs::directory_options::skip_permission_denied, Fault),
       End;
       Each != End && !Fault; Each.increment(Fault))
    if (isLeftOut(Each->path(), To))
      Each.disable_recursion_pending();
    else
      Entries.emplace(relativePath(Each->path().string(), From), *Each);
  if (Fault)
    return createFileError(shown(From), Fault);

  // A source that was deleted must not stay for a build's wildcard to find.
  const ErrorOr<std::string> Earlier = readTextFile(Mark);
  const auto Names = to_vector(split(Earlier ? StringRef(*Earlier) : "", '\n'));
  for (StringRef Name : reverse(Names))
    if (const fs::path Old = fs::path(To) / Name.str();
        !Name.empty() && !Entries.count(Name.str()) &&
        isWithin(realPath(Old.parent_path().string()), To))
      fs::remove(Old, Fault);
  // Marked first, so that a copy which fails midway can be made again.
  if (Error Problem =
          writeAtomically(Mark, join(make_first_range(Entries), "\n") + "\n"))
    return Problem;

  for (const auto &[Name, Entry] : Entries) {
    const std::string Path = Entry.path();
    const std::error_code Problem =
        copyEntry(Entry, fs::path(To) / Name, From, IsSource(Path));
    if (Problem == std::errc::permission_denied && !readRegularFile(Path))
      warn("'" + shown(Path) + "' is not copied: " + Problem.message());
    else if (Problem)
      return createStringError("cannot copy '" + shown(Path) + "' to '" +
                               shown(To) + "': " + Problem.message());
  }
  for (const auto &[Path, Text] : Texts) {
    const std::string Copy = To + "/" + relativePath(Path, From);
    // The original may be read-only.
    fs::permissions(Copy, fs::perms::owner_write, fs::perm_options::add, Fault);
    if (Error Problem = writeAtomically(Copy, Text))
      return Problem;
  }
  return Error::success();
}

} // namespace alloclint
