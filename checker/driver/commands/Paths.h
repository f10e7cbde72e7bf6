// Path spelling shared by the files of this library.

#ifndef ALLOCLINT_DRIVER_COMMANDS_PATHS_H
#define ALLOCLINT_DRIVER_COMMANDS_PATHS_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <string>

namespace alloclint::paths {

/// Path with its links resolved, or as given if it does not exist.
inline std::string resolved(llvm::StringRef Path) {
  llvm::SmallString<256> Real;
  return llvm::sys::fs::real_path(Path, Real) ? Path.str() : Real.str().str();
}

/// Path as seen from Base, or from the working directory, without "." and "..".
inline std::string absolute(llvm::StringRef Path, llvm::StringRef Base = "") {
  llvm::SmallString<256> Full(llvm::sys::path::is_absolute(Path) ? "" : Base);
  llvm::sys::path::append(Full, Path);
  if (llvm::sys::fs::make_absolute(Full))
    return Path.str();
  llvm::SmallString<256> Plain(Full);
  llvm::sys::path::remove_dots(Plain, /*remove_dot_dot=*/true);
  // After a link, ".." is the parent of the link's target.
  if (Full.str().contains("..") && llvm::sys::fs::exists(Full) &&
      !llvm::sys::fs::equivalent(Full, Plain))
    return resolved(Full);
  return Plain.str().str();
}

inline std::string parent(llvm::StringRef Path) {
  return llvm::sys::path::parent_path(Path).str();
}

/// Below the installation's prefix.
constexpr llvm::StringLiteral DataDir = "/share/alloclint";

/// Whether Text names one of our bundled headers or their directories.
inline bool mentionsBundledHeaders(llvm::StringRef Text) {
  return Text.contains((DataDir + "/headers/").str());
}

} // namespace alloclint::paths

#endif
