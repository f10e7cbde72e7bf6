#include "driver/sources/Toolchain.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace alloclint {

bool Toolchain::bundles(StringRef Header) const {
  return sys::fs::is_regular_file(Res.DataDir + "/headers/cuda/" + Header) ||
         sys::fs::is_regular_file(Res.DataDir + "/headers/rocm/" + Header);
}

bool Toolchain::toolkitHas(StringRef Header) const {
  return Cuda && !Header.starts_with(".") &&
         (sys::fs::is_regular_file(Cuda->IncludeDir + "/" + Header) ||
          sys::fs::is_regular_file(Cuda->IncludeDir + "/cccl/" + Header));
}

static bool isOnSystem(StringRef Header, const Toolchain &Tools) {
  return any_of(Tools.SearchPath, [&](StringRef Directory) {
    return !isWithin(Directory, Tools.Res.DataDir) &&
           sys::fs::is_regular_file(Directory + "/" + Header);
  });
}

bool Toolchain::isInstalled(StringRef Header) const {
  return isOnSystem(Header, *this) || onlyEnvironmentHas(Header);
}

bool Toolchain::onlyEnvironmentHas(StringRef Header) const {
  return any_of(Environment,
                [&](StringRef Directory) {
                  return sys::fs::is_regular_file(Directory + "/" + Header);
                }) &&
         !bundles(Header) && !toolkitHas(Header) && !isOnSystem(Header, *this);
}

bool Toolchain::finds(StringRef Header) const {
  return toolkitHas(Header) || any_of(SearchPath, [&](StringRef Directory) {
           return sys::fs::is_regular_file(Directory + "/" + Header);
         });
}

bool Toolchain::isOpaque(StringRef File) const {
  return File.contains("/include/c++/") || isWithin(File, Res.DataDir) ||
         isWithin(File, Res.ClangResourceDir) ||
         (Cuda && Cuda->IncludeDir != "/usr/include" &&
          isWithin(File, Cuda->IncludeDir));
}

bool Toolchain::isLibrary(StringRef File) const {
  return isOpaque(File) || isWithin(File, "/usr/include") ||
         isWithin(File, "/usr/lib") || isWithin(File, "/usr/local/include") ||
         any_of(Environment,
                [&](StringRef Folder) { return isWithin(File, Folder); });
}

} // namespace alloclint
