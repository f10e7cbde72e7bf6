#include "clangd/ForeignFlags.h"
#include "driver/parse/ClangDriver.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/TargetParser/X86TargetParser.h"
#include <mutex>

using namespace llvm;

namespace alloclint {

/// Clang objects to these only later, when it sets a target up.
static bool selectsProcessor(StringRef Flag) {
  if (Flag.consume_front("-march="))
    return Triple(sys::getDefaultTargetTriple()).isX86() && Flag != "native" &&
           !Flag.starts_with("arm") && !Flag.starts_with("rv") &&
           X86::parseArchX86(Flag) == X86::CK_None;
  return is_contained({"--offload-arch", "--cuda-gpu-arch", "--amdgpu-target",
                       "--no-offload-arch", "-mtune", "-mfpmath", "-mno-80387",
                       "-mno-fp-ret-in-387"},
                      Flag.split('=').first);
}

/// Clang knows best what it rejects, so it is asked, once for each flag. Only
/// the kinds that stand alone are tried: others need a value or a language.
static bool isRejected(const std::string &Flag) {
  const StringRef Text = Flag;
  if (!Text.starts_with("-f") && !Text.starts_with("-m") &&
      !Text.starts_with("-g") && !Text.starts_with("--") &&
      !Text.starts_with("-specs") && !Text.starts_with("-no"))
    return false;
  static std::mutex Lock;
  static StringMap<bool> Known;
  const std::lock_guard<std::mutex> Guard(Lock);
  auto [Entry, IsNew] = Known.try_emplace(Flag);
  if (IsNew)
    Entry->second =
        rejectsFlag({"clang++", "-fsyntax-only", "-xc++", "/dev/null", Flag});
  return Entry->second;
}

void dropForeignFlags(std::vector<std::string> &Flags) {
  std::vector<std::string> Kept;
  // A flag for another processor may be just right for the target.
  const bool IsCrossBuild = any_of(Flags, [](StringRef Flag) {
    return Flag.starts_with("--target") || Flag == "-target";
  });
  StringRef Previous;
  for (const std::string &Flag : Flags) {
    const bool IsValue = Previous.starts_with("-X") || Previous == "-mllvm";
    if (IsValue || (IsCrossBuild && StringRef(Flag).starts_with("-m")) ||
        !(selectsProcessor(Flag) || isRejected(Flag)))
      Kept.push_back(Flag);
    Previous = Flag;
  }
  // With -Werror, each of GCC's own warnings would be an error.
  Kept.emplace_back("-Wno-unknown-warning-option");
  Kept.emplace_back("-Wno-ignored-optimization-argument");
  Kept.emplace_back("-Wno-unused-command-line-argument");
  Flags = std::move(Kept);
}

} // namespace alloclint
