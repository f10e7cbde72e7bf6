#include "support/Paths.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

std::string normalized(const Twine &Path) {
  SmallString<256> Result;
  Path.toVector(Result);
  if (sys::fs::make_absolute(Result))
    return Path.str();
  sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

std::string realPath(const Twine &Path) {
  SmallString<256> Result;
  return sys::fs::real_path(Path, Result) ? normalized(Path)
                                          : std::string(Result);
}

std::string absolutePath(StringRef Path, StringRef Base) {
  SmallString<256> Full(sys::path::is_absolute(Path) ? "" : Base);
  sys::path::append(Full, Path);
  std::string Plain = normalized(Full);
  if (Full.str().contains("..") && sys::fs::exists(Full) &&
      !sys::fs::equivalent(Full, Plain))
    return realPath(Full);
  return Plain;
}

std::string parentPath(StringRef Path) {
  return sys::path::parent_path(Path).str();
}

std::string shown(StringRef Path) {
  static const std::string Here = realPath(".") + "/";
  Path.consume_front(Here);
  return Path.str();
}

bool isWithin(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

std::string relativePath(StringRef Path, StringRef Directory) {
  if (!Path.starts_with("/"))
    return Path.str();
  std::string Up;
  for (; !isWithin(Path, Directory);
       Directory = sys::path::parent_path(Directory))
    Up += "../";
  return Up + Path.drop_front(Directory.rtrim('/').size()).ltrim('/').str();
}

StringRef commonAncestor(StringRef A, StringRef B) {
  while (!A.empty() && !isWithin(B, A))
    A = sys::path::parent_path(A);
  return A;
}

} // namespace alloclint
