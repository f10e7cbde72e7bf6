#include "driver/Setup.h"
#include "driver/parse/ClangDriver.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace alloclint {

/// The compile_flags.txt that -p names, itself or by a directory which has no
/// compile_commands.json. Otherwise empty.
static std::string namedFlagsFile(StringRef Path) {
  if (sys::path::filename(Path) == FlagsFileName)
    return Path.str();
  std::string Inside = (Path + "/" + FlagsFileName).str();
  return !Path.empty() && sys::fs::exists(Inside) &&
                 !sys::fs::exists(Path + "/compile_commands.json")
             ? Inside
             : "";
}

/// A database that the user named must be readable. One that was merely found
/// may be left over from an old build.
Expected<GivenFlags> readFlags(const CommandLine &Options) {
  GivenFlags Given;
  std::set<std::string> Databases;
  Given.FlagsFile = namedFlagsFile(Options.DatabasePath);
  if (!Given.FlagsFile.empty()) {
    if (std::error_code Error =
            sys::fs::access(Given.FlagsFile, sys::fs::AccessMode::Exist))
      return createFileError(Given.FlagsFile, Error);
  } else if (!Options.DatabasePath.empty()) {
    Databases.insert(Options.DatabasePath);
  } else {
    for (const std::string &Path : Options.Paths)
      if (std::optional<std::string> Found = findDatabase(realPath(Path)))
        Databases.insert(*Found);
  }
  std::vector<std::string> Problems;
  for (const std::string &Path : Databases) {
    Expected<Database> Loaded = loadDatabase(Path);
    if (!Loaded && !Options.DatabasePath.empty())
      return Loaded.takeError();
    if (!Loaded) {
      warn(toString(Loaded.takeError()) + "; going on without it");
      continue;
    }
    if (Options.DatabasePath.empty() &&
        any_of(Options.Paths, [&](const std::string &Wanted) {
          return any_of(Loaded->Commands,
                        [Real = realPath(Wanted)](const SourceCommand &C) {
                          return isWithin(C.File, Real);
                        });
        }))
      inform("using the compilation database '" + shown(Path) + "'");
    Given.FilesRead.insert(Loaded->Path);
    append_range(Problems, Loaded->Problems);
    append_range(Given.Listed.Commands, Loaded->Commands);
  }
  sort(Given.Listed.Commands, [](auto &A, auto &B) { return A.File < B.File; });
  Given.FromCommandLine = translateFlags(Options.CompilerFlags, realPath("."));
  Given.FilesRead.insert(Given.FromCommandLine.OptionsFiles.begin(),
                         Given.FromCommandLine.OptionsFiles.end());
  append_range(Problems, Given.FromCommandLine.Problems);
  for (const std::string &Problem : Problems)
    warn(Problem);
  return Given;
}

Expected<Toolchain> findToolchain(const CommandLine &Options,
                                  const Database &Listed, const char *Argv0) {
  Expected<Resources> Res = findResources(Argv0);
  if (!Res)
    return Res.takeError();
  auto Nvcc = find_if(Listed.Commands, [](const SourceCommand &C) {
    return C.Lang == Language::Cuda;
  });
  Expected<std::optional<Toolkit>> Cuda = findToolkit(
      Options.CudaPath, Nvcc == Listed.Commands.end() ? "" : Nvcc->Compiler);
  if (!Cuda)
    return Cuda.takeError();
  bool WasNamed =
      !Options.CudaPath.empty() ||
      !sys::Process::GetEnv("ALLOCLINT_CUDA_PATH").value_or("").empty();
  Toolchain Tools{std::move(*Res), std::move(*Cuda), WasNamed};
  Tools.SearchPath = systemIncludeDirectories(Tools);
  return Tools;
}

Cache openCache(const CommandLine &Options, const Toolchain &Tools,
                const char *Argv0) {
  if (Options.CacheDirectory.empty())
    return {};
  auto Program = MemoryBuffer::getFile(
      sys::fs::getMainExecutable(Argv0, reinterpret_cast<void *>(&openCache)),
      /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!Program)
    return {};
  return {Options.CacheDirectory, uint64_t(Options.CacheMiB) << 20,
          encode(digest((*Program)->getBuffer()), clang::getClangFullVersion(),
                 Tools.SearchPath, Tools.Environment, Tools.Res.DataDir,
                 Tools.Cuda ? Tools.Cuda->IncludeDir : "",
                 Tools.Cuda ? Tools.Cuda->Version : 0)};
}

static bool isNamedAsReport(StringRef Path) {
  return is_contained({".json", ".sarif", ".html", ".log"},
                      sys::path::extension(Path));
}

/// Files such as these are read on demand, some only by a worker, so there is
/// no list of them. No report has such a name. Library models are YAML.
static bool isNamedAsInput(StringRef Path) {
  return isSourceOrHeader(Path) || isSourceTemplate(Path) ||
         (isBuildFile(Path) && !isNamedAsReport(Path)) ||
         is_contained({".yaml", ".yml"}, sys::path::extension(Path)) ||
         is_contained(
             {".clang-tidy", "compile_commands.json", "compile_flags.txt"},
             sys::path::filename(Path));
}

Error checkOutputs(const CommandLine &Options, const GivenFlags &Given,
                   const SourceFiles &Files) {
  std::vector<std::string> Inputs = Files.paths();
  append_range(Inputs, Given.FilesRead);
  append_range(Inputs, Options.Paths);
  auto Check = [&](StringRef Option, const std::string &Output) -> Error {
    // Links and other spellings of a path are the same file to equivalent().
    if (!sys::fs::is_regular_file(Output) ||
        !(isNamedAsInput(realPath(Output)) ||
          any_of(Inputs, [&](const std::string &Input) {
            return sys::fs::equivalent(Input, Output);
          })))
      return Error::success();
    return createStringError(Option + " would overwrite '" + Output +
                             "', which is an input; name another file");
  };
  // "--baseline=FILE --write-baseline=FILE" is how a baseline is renewed.
  if (Error Fault = Check("--write-baseline", Options.NewBaselineFile))
    return Fault;
  Inputs.push_back(Options.BaselineFile);
  if (Error Fault = Check("--output", Options.OutputFile))
    return Fault;
  const std::string &Report = Options.OutputFile;
  if (!Report.empty() && !Options.NewBaselineFile.empty() &&
      (!sys::fs::exists(Report) || sys::fs::is_regular_file(Report)) &&
      realPath(Report) == realPath(Options.NewBaselineFile))
    return createStringError("--output and --write-baseline both name '" +
                             Report + "'");
  return Error::success();
}

Error exportCommands(const Project &Sources, const Toolchain &Tools,
                     StringRef Directory) {
  std::vector<SourceCommand> Commands;
  for (const Unit &U :
       concat<const Unit>(Sources.selected(), Sources.passedOver()))
    if (U.FromDatabase)
      Commands.push_back(U.Command);
  if (Commands.empty())
    for (const Unit &U : Sources.selected())
      if (U.main().Refusal.empty())
        Commands.push_back(U.Command);
  if (Error Fault = exportDatabase(Commands, Tools.Res, Tools.Cuda, Directory))
    return Fault;
  inform("wrote the commands for " + Twine(Commands.size()) +
         (Commands.size() == 1 ? " file" : " files") + " to '" +
         Directory.rtrim('/') + "/compile_commands.json'");
  return Error::success();
}

} // namespace alloclint
