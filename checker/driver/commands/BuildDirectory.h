// Finds on this machine the paths that a compile command names.
//
// A database that was written on Windows says "D:\code\grid\src\main.cu" for
// what is now /home/ada/grid/src/main.cu. One such pair places all its paths.

#ifndef ALLOCLINT_DRIVER_COMMANDS_BUILDDIRECTORY_H
#define ALLOCLINT_DRIVER_COMMANDS_BUILDDIRECTORY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace alloclint {

/// Whether Path starts with a drive letter or names a network share.
bool isWindowsPath(llvm::StringRef Path);

/// One directory, as Windows spelled it and as it is here.
struct WindowsAnchor {
  std::string OnWindows, Here;
};

/// Looks for Files, which are absolute Windows paths, in DatabaseDirectory and
/// above it. Gives the anchor that the most of them agree on.
std::optional<WindowsAnchor>
findWindowsAnchor(llvm::ArrayRef<std::string> Files,
                  llvm::StringRef DatabaseDirectory);

/// Path as seen from Directory, with forward slashes and no "." or "..".
std::string joinWindowsPath(llvm::StringRef Directory, llvm::StringRef Path);

/// The directory in which a compiler ran.
class BuildDirectory {
public:
  explicit BuildDirectory(llvm::StringRef Path);
  BuildDirectory(llvm::StringRef WindowsPath, WindowsAnchor Anchor);

  bool isOnWindows() const { return Anchor.has_value(); }
  /// The absolute path here of one that the command names. It need not exist.
  std::string locate(llvm::StringRef Path) const;
  /// The directory that "cd Path" leads to.
  BuildDirectory enter(llvm::StringRef Path) const;

private:
  std::string Directory;
  std::optional<WindowsAnchor> Anchor;
};

} // namespace alloclint

#endif
