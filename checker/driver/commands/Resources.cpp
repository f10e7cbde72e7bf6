#include "driver/commands/Resources.h"
#include "support/Paths.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace alloclint {

/// An LLVM installed in our prefix moves with us, so it is tried before the one
/// that we were built against.
static std::string findClangResourceDir(const std::string &Prefix) {
  const std::string Major = std::to_string(LLVM_VERSION_MAJOR);
  for (const std::string &LibraryDir :
       {Prefix + "/lib", std::string(ALLOCLINT_LLVM_LIBRARY_DIR),
        "/usr/lib/llvm-" + Major + "/lib", std::string("/usr/lib"),
        std::string("/usr/lib64")}) {
    std::string Dir = (Twine(LibraryDir) + "/clang/" + Major).str();
    if (sys::fs::exists(Dir + "/include/stddef.h"))
      return Dir;
  }
  return "";
}

Expected<Resources> findResources(const char *Argv0) {
  static int Anchor;
  const std::string Prefix =
      parentPath(parentPath(sys::fs::getMainExecutable(Argv0, &Anchor)));
  Resources Res{findClangResourceDir(Prefix),
                (Prefix + DataSubdirectory).str()};
  if (!sys::fs::exists(Res.DataDir + "/headers/prelude.h"))
    return createStringError("the bundled headers are missing from '" +
                             Res.DataDir +
                             "'; keep bin/ and share/ side by side");
  if (Res.ClangResourceDir.empty())
    return createStringError(
        "Clang's own headers are missing from '" ALLOCLINT_LLVM_LIBRARY_DIR
        "/clang'; install them (on Debian, libclang-common-" +
        Twine(LLVM_VERSION_MAJOR) + "-dev)");
  return Res;
}

} // namespace alloclint
