#include "driver/commands/SystemHeaders.h"
#include "support/Compat.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"
#include <map>
#include <mutex>

using namespace llvm;

namespace alloclint {

using Arguments = std::vector<std::string>;

namespace {
struct Libraries {
  bool HasC = false;
  bool HasCxx = false;
};
} // namespace

/// The flags that change where Clang looks for the two libraries.
static Arguments libraryFlags(ArrayRef<std::string> Flags) {
  static constexpr StringLiteral Names[] = {
      "--sysroot", "-isysroot",
      "--gcc-toolchain=", "--gcc-install-dir=", "-stdlib"};
  Arguments Kept;
  StringRef Previous;
  for (const StringRef Flag : Flags) {
    const bool IsValue = Previous == "--sysroot" || Previous == "-isysroot";
    // A Windows build is parsed with this machine's libraries.
    const bool IsTarget =
        Flag.starts_with("--target=") && Flag.contains("linux");
    if (IsValue || IsTarget ||
        any_of(Names, [&](StringRef Name) { return Flag.starts_with(Name); }))
      Kept.push_back(Flag.str());
    Previous = Flag;
  }
  return Kept;
}

/// Looks through the folders that Clang's driver would have the parser search.
static Libraries askDriver(const Arguments &Flags) {
  const compat::OwnedEngineOptions<clang::DiagnosticOptions> Options(
      new clang::DiagnosticOptions);
  clang::DiagnosticsEngine Ignored(new clang::DiagnosticIDs,
                                   compat::engineOptions(*Options),
                                   new clang::IgnoringDiagConsumer);
  std::vector<const char *> Line = {"clang++", "-fsyntax-only", "-xc++", "-"};
  for (const std::string &Flag : Flags)
    Line.push_back(Flag.c_str());
  clang::driver::Driver Driver(Line[0], sys::getDefaultTargetTriple(), Ignored);
  const std::unique_ptr<clang::driver::Compilation> Plan(
      Driver.BuildCompilation(Line));

  Libraries Found;
  for (const clang::driver::Command &Job : Plan->getJobs())
    for (auto [Flag, Dir] :
         zip(Job.getArguments(), drop_begin(Job.getArguments())))
      if (StringRef(Flag).ends_with("-isystem")) {
        Found.HasC |= sys::fs::exists(Twine(Dir) + "/unistd.h");
        Found.HasCxx |= sys::fs::exists(Twine(Dir) + "/cstdlib");
      }
  return Found;
}

/// Remembered, because nearly every file of a project asks the same.
static Libraries findLibraries(ArrayRef<std::string> Flags) {
  const Arguments Relevant = libraryFlags(Flags);
  static std::mutex Lock;
  static std::map<Arguments, Libraries> Known;
  const std::lock_guard<std::mutex> Guard(Lock);
  auto [Entry, IsNew] = Known.try_emplace(Relevant);
  if (IsNew)
    Entry->second = askDriver(Relevant);
  return Entry->second;
}

Arguments systemHeaderFlags(const SourceCommand &Command,
                            const Resources &Res) {
  const std::string Bundled = Res.DataDir + "/headers/system";
  if (is_contained(Command.Flags, "-nostdinc") || !sys::fs::exists(Bundled))
    return {};
  const Libraries Found = findLibraries(Command.Flags);
  Arguments Flags;
  // Unlike -isystem, this keeps Clang's CUDA wrappers ahead of the library.
  if (!Found.HasCxx && Command.Lang != Language::C &&
      !is_contained(Command.Flags, "-nostdinc++"))
    Flags.push_back("-stdlib++-isystem" + Bundled + "/c++");
  if (!Found.HasC)
    Flags.push_back("-idirafter" + Bundled + "/c");
  return Flags;
}

} // namespace alloclint
