#include "driver/commands/Resources.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace alloclint {

/// An LLVM installed in our prefix moves with us, so it is tried before the one
/// that we were built against. A self-contained package's own copy comes last.
static std::vector<std::string> clangResourceDirs(const std::string &Prefix) {
  const std::string Major = std::to_string(LLVM_VERSION_MAJOR);
  const std::string Below = "/clang/" + Major;
  return {Prefix + "/lib" + Below,
#ifdef ALLOCLINT_LLVM_LIBRARY_DIR
          ALLOCLINT_LLVM_LIBRARY_DIR + Below,
#endif
          "/usr/lib/llvm-" + Major + "/lib" + Below,
          "/usr/lib" + Below,
          "/usr/lib64" + Below,
          (Prefix + DataSubdirectory + "/clang").str()};
}

Expected<Resources> findResources(const char *Argv0) {
  static int Anchor;
  const std::string Prefix =
      parentPath(parentPath(sys::fs::getMainExecutable(Argv0, &Anchor)));
  const std::string DataDir = (Prefix + DataSubdirectory).str();
  if (!sys::fs::exists(DataDir + "/headers/prelude.h"))
    return createStringError("the bundled headers are missing from '" +
                             DataDir + "'; keep bin/ and share/ side by side");

  const std::vector<std::string> Places = clangResourceDirs(Prefix);
  for (const std::string &Dir : Places)
    if (sys::fs::exists(Dir + "/include/stddef.h"))
      return Resources{Dir, DataDir};
  return createStringError("Clang's own headers are in none of " +
                           join(Places, ", ") +
                           "; install them (on Debian, libclang-common-" +
                           Twine(LLVM_VERSION_MAJOR) + "-dev)");
}

} // namespace alloclint
