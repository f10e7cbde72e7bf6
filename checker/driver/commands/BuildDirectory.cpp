#include "driver/commands/BuildDirectory.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;

namespace alloclint {

static constexpr auto Windows = sys::path::Style::windows_slash;

static bool hasDriveLetter(StringRef Path) {
  return Path.size() > 2 && isAlpha(Path[0]) && Path[1] == ':' &&
         sys::path::is_separator(Path[2], Windows);
}

bool isWindowsPath(StringRef Path) {
  return hasDriveLetter(Path) || Path.starts_with("\\\\");
}

std::string joinWindowsPath(StringRef Directory, StringRef Path) {
  SmallString<256> Full(sys::path::is_absolute(Path, Windows)
                            ? Path.str()
                            : (Directory + "/" + Path).str());
  sys::path::native(Full, Windows);
  sys::path::remove_dots(Full, /*remove_dot_dot=*/true, Windows);
  return std::string(Full);
}

/// Directory/Relative, with each name in the letter case that it has on disk.
static std::string joinIgnoringCase(std::string Directory, StringRef Relative) {
  for (StringRef Name : split(Relative, '/')) {
    std::string Next = (Directory + "/" + Name).str();
    std::error_code Error;
    if (!sys::fs::exists(Next))
      for (sys::fs::directory_iterator I(Directory, Error), End;
           I != End && !Error; I.increment(Error))
        if (sys::path::filename(I->path()).equals_insensitive(Name))
          Next = I->path();
    Directory = std::move(Next);
  }
  return normalized(Directory);
}

/// Tries the longest tail of File first, so that src/a/main.cu is not taken for
/// a main.cu at the top.
static std::optional<WindowsAnchor> anchorOf(StringRef File,
                                             StringRef DatabaseDirectory) {
  for (size_t Slash = File.find('/', 2); Slash != StringRef::npos;
       Slash = File.find('/', Slash + 1))
    for (StringRef Here = DatabaseDirectory; Here.size() > 1;
         Here = sys::path::parent_path(Here)) {
      if (sys::fs::is_regular_file(
              joinIgnoringCase(Here.str(), File.drop_front(Slash + 1))))
        return WindowsAnchor{File.take_front(Slash).lower(), Here.str()};
      if (sys::fs::exists(Here + "/.git"))
        break;
    }
  return std::nullopt;
}

std::optional<WindowsAnchor> findWindowsAnchor(ArrayRef<std::string> Files,
                                               StringRef DatabaseDirectory) {
  constexpr size_t MaxSamples = 32;
  std::map<std::pair<std::string, std::string>, unsigned> Votes;
  for (size_t I = 0; I < Files.size(); I += 1 + Files.size() / MaxSamples)
    if (auto Found = anchorOf(Files[I], DatabaseDirectory))
      ++Votes[{Found->OnWindows, Found->Here}];
  if (Votes.empty())
    return std::nullopt;
  const auto &Best = max_element(Votes, less_second())->first;
  return WindowsAnchor{Best.first, Best.second};
}

BuildDirectory::BuildDirectory(StringRef Path)
    : Directory(absolutePath(Path)) {}

BuildDirectory::BuildDirectory(StringRef WindowsPath, WindowsAnchor Anchor)
    : Directory(WindowsPath), Anchor(std::move(Anchor)) {}

BuildDirectory BuildDirectory::enter(StringRef Path) const {
  return Anchor ? BuildDirectory(joinWindowsPath(Directory, Path), *Anchor)
                : BuildDirectory(locate(Path));
}

std::string BuildDirectory::locate(StringRef Path) const {
  if (!Anchor)
    return absolutePath(Path, Directory);
  std::string Full = joinWindowsPath(Directory, Path);
  // Climbs from the anchor, on both machines, until it holds the path.
  StringRef There = Anchor->OnWindows, Here = Anchor->Here;
  for (; There.size() > 1 && !Here.empty();
       There = There.take_front(There.rfind('/')),
       Here = sys::path::parent_path(Here)) {
    if (isWithin(StringRef(Full).lower(), There))
      return joinIgnoringCase(Here.str(),
                              StringRef(Full).drop_front(There.size()));
    if (!There.contains('/'))
      break;
  }
  // It is on another drive. This is where WSL mounts those.
  if (!hasDriveLetter(Full))
    return Full;
  return std::string("/mnt/") + toLower(Full[0]) + Full.substr(2);
}

} // namespace alloclint
