#include "clangd/InferredCommand.h"
#include "driver/commands/Translate.h"
#include "driver/parse/ClangDriver.h"
#include "driver/sources/Project.h"
#include "driver/sources/Selection.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include <map>
#include <mutex>

using namespace llvm;

namespace alloclint {

namespace {
struct Inference {
  Language Lang;
  std::vector<std::string> AddedFlags;
};
} // namespace

static std::optional<Inference> infer(const SourceCommand &Command,
                                      const Toolchain &Tools) {
  std::optional<Tree> Layout =
      expectedToOptional(Tree::discover(Command.File, {}));
  if (!Layout)
    return std::nullopt;
  Cache NoCache;
  SourceFiles Files(*Layout, NoCache, /*Jobs=*/1);
  TidyConfig Config;
  GivenFlags Given;
  Given.FromCommandLine.Flags =
      translateFlags(Command.Flags, Command.Directory, UnknownFlags::Drop)
          .Flags;
  Project Sources(*Layout, Files, Config, Tools, Given);
  const Unit U = Sources.unitFor(Files.get(realPath(Command.File)));
  // The audit reads every lone header as CUDA, but only those with GPU code.
  const bool IsGpuCode = any_of(make_pointee_range(U.Files), isGpuFile);
  if (!IsGpuCode && !U.main().Text.mentions(nameId("__device__")))
    return std::nullopt;
  Inference Result{U.Command.Lang, {}};
  for (ArrayRef<std::string> Rest = U.Command.Flags; !Rest.empty();)
    if (ArrayRef<std::string> Flag = takeFlag(Rest);
        !is_contained(Given.FromCommandLine.Flags, Flag.back()))
      append_range(Result.AddedFlags, Flag);
  return Result;
}

bool inferCommand(SourceCommand &Command, const Resources &Res) {
  sys::fs::file_status Status;
  if (!isSourceOrHeader(Command.File) || sys::fs::status(Command.File, Status))
    return false;
  // clangd asks on every keystroke, and the answer changes only on saving.
  struct Remembered {
    sys::TimePoint<> Saved;
    std::vector<std::string> GivenFlags;
    std::optional<Inference> Result;
  };
  static std::mutex Lock;
  static std::map<std::string, Remembered> ByFile;
  static const Toolchain Tools = [&] {
    Toolchain Found{Res};
    Found.SearchPath = systemIncludeDirectories(Found);
    return Found;
  }();
  const std::lock_guard<std::mutex> Guard(Lock);
  Remembered &Last = ByFile[Command.File];
  if (Last.Saved != Status.getLastModificationTime() ||
      Last.GivenFlags != Command.Flags)
    Last = {Status.getLastModificationTime(), Command.Flags,
            infer(Command, Tools)};
  if (!Last.Result)
    return false;
  Command.Lang = Last.Result->Lang;
  append_range(Command.Flags, Last.Result->AddedFlags);
  return true;
}

} // namespace alloclint
