// The alloclint command: sets an audit up, and delivers its report.

#include "driver/Audit.h"
#include "driver/CommandLine.h"
#include "driver/apply/Fixes.h"
#include "driver/commands/Translate.h"
#include "driver/parse/SystemIncludes.h"
#include "report/Baseline.h"
#include "support/AtomicFile.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace alloclint;

namespace {
enum ExitStatus : uint8_t { Clean, Findings, Trouble };
} // namespace

/// A database that the user named must be readable. One that was merely found
/// may be left over from an old build.
static Expected<GivenFlags> readFlags(const CommandLine &Options) {
  GivenFlags Given;
  std::set<std::string> Databases;
  if (!Options.DatabasePath.empty())
    Databases.insert(Options.DatabasePath);
  else
    for (const std::string &Path : Options.Paths)
      if (std::optional<std::string> Found = findDatabase(realPath(Path)))
        Databases.insert(*Found);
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
    append_range(Problems, Loaded->Problems);
    append_range(Given.Listed.Commands, Loaded->Commands);
  }
  sort(Given.Listed.Commands, [](auto &A, auto &B) { return A.File < B.File; });
  Given.Flags = translateFlags(Options.CompilerFlags, realPath("."), Given.Lang,
                               Problems);
  for (const std::string &Problem : Problems)
    warn(Problem);
  return Given;
}

static Expected<Toolchain> findToolchain(const CommandLine &Options,
                                         const Database &Listed,
                                         const char *Argv0) {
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

/// Entries belong to these very bytes of alloclint, and to the headers it uses.
static Cache openCache(const CommandLine &Options, const Toolchain &Tools,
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
                 Tools.SearchPath, Tools.Res.DataDir,
                 Tools.Cuda ? Tools.Cuda->IncludeDir : "",
                 Tools.Cuda ? Tools.Cuda->Version : 0)};
}

/// With a database, what it lists; otherwise what an audit would parse.
static Error exportCommands(const Project &Sources, const Toolchain &Tools,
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

static Error deliver(Report &R, const CommandLine &Options) {
  if (Options.Fix || Options.Diff) {
    FixOutcome Outcome = Options.Fix ? writeFixes(R) : printPatch(R, outs());
    for (const std::string &Problem : Outcome.Problems)
      warn(Problem);
    if (Options.Fix)
      R.FixedGroups = std::move(Outcome.Groups);
  }
  bool ToStandardOutput = Options.OutputFile.empty() && !Options.Diff;
  if (ToStandardOutput) {
    render(R, Options.ReportFormat, outs(),
           {wantsColor(outs()), Options.LimitsOnly,
            /*Brief=*/outs().is_displayed() && !Options.AllFindings});
  } else if (!Options.OutputFile.empty()) {
    std::string Text;
    raw_string_ostream OS(Text);
    render(R, Options.ReportFormat, OS, {/*Color=*/false, Options.LimitsOnly});
    if (Error Fault = writeAtomically(Options.OutputFile, Text))
      return Fault;
  }
  outs().flush();
  if (!ToStandardOutput || Options.ReportFormat != Format::Text)
    renderSummary(R, errs(), wantsColor(errs()));
  return Error::success();
}

static ExitStatus judge(const Report &R, const CommandLine &Options) {
  ExitStatus Status = Clean;
  if (Options.FailOn && any_of(R.Findings, [&](const Finding &F) {
        return F.Level >= *Options.FailOn && !R.isFixed(F) && R.isEnforced(F);
      }))
    Status = Findings;
  for (const FileCoverage &File : R.Files) {
    if (File.Status == FileCoverage::Failed)
      printError(shown(File.File) + ": " + File.Problems.front());
    if (File.Status == FileCoverage::Failed ||
        (Options.Strict && File.Status == FileCoverage::Partial))
      Status = Trouble;
  }
  return Status;
}

static Expected<ExitStatus> runAudit(CommandLine &Options, const char *Argv0) {
  std::optional<Baseline> Accepted;
  if (!Options.BaselineFile.empty() && Options.NewBaselineFile.empty())
    if (Error Fault = Baseline::read(Options.BaselineFile).moveInto(Accepted))
      return Fault;
  Expected<GivenFlags> Given = readFlags(Options);
  if (!Given)
    return Given.takeError();
  if (Options.Paths.empty())
    for (const SourceCommand &Command : Given->Listed.Commands)
      if (sys::fs::exists(Command.File))
        Options.Paths.push_back(Command.File);
  Expected<Tree> Layout = Tree::discover(Options.Paths, Options.Excludes);
  if (!Layout)
    return Layout.takeError();
  Expected<Toolchain> Tools = findToolchain(Options, Given->Listed, Argv0);
  if (!Tools)
    return Tools.takeError();

  Cache Store = openCache(Options, *Tools, Argv0);
  SourceFiles Files(*Layout, Store, Options.Run.Limits.Jobs);
  TidyConfig Config(Options.Analysis);
  Project Sources(*Layout, Files, Config, *Tools, *Given);
  if (Sources.selected().empty() && Sources.wanted().empty() &&
      Layout->unreadable().empty())
    return createStringError("no CUDA or HIP source found in '" +
                             (Options.Paths.empty()
                                  ? Options.DatabasePath
                                  : join(Options.Paths, "', '")) +
                             "'");
  if (!Options.ExportDirectory.empty()) {
    if (Error Fault = exportCommands(Sources, *Tools, Options.ExportDirectory))
      return Fault;
    return Clean;
  }

  Runner Parser(*Tools, Store, Layout->root(), Options.Run);
  Report R =
      Audit(*Layout, Sources, *Tools, Parser)
          .run(Options.Fix || Options.Diff, Accepted ? &*Accepted : nullptr);
  R.Settings =
      Sources.selected().empty()
          ? Options.Analysis
          : Config.forFile(Sources.selected().front().main().Path).Checks;
  Files.save();
  Store.prune();

  if (!Options.NewBaselineFile.empty()) {
    if (Error Fault =
            writeAtomically(Options.NewBaselineFile, Baseline::format(R)))
      return Fault;
    inform("wrote the baseline '" + Options.NewBaselineFile + "'");
    append_range(R.Accepted, std::exchange(R.Findings, {}));
  } else if (Accepted) {
    Accepted->apply(R);
  }
  if (Error Fault = deliver(R, Options))
    return Fault;
  ExitStatus Status = judge(R, Options);
  return Options.Strict && Config.foundProblems() ? Trouble : Status;
}

int main(int Argc, char **Argv) {
  Expected<CommandLine> Options = parseCommandLine(Argc, Argv);
  if (!Options) {
    printError(toString(Options.takeError()));
    errs() << "usage: alloclint [options] PATH... [-- COMPILER-FLAGS]; "
              "--help lists the options\n";
    return Trouble;
  }
  handleInterrupts();
  ExitStatus Status = Clean;
  if (Options->Action != CommandLine::Audit) {
    printAbout(Options->Action, outs());
  } else if (Error Fault = runAudit(*Options, Argv[0]).moveInto(Status)) {
    printError(toString(std::move(Fault)));
    Status = Trouble;
  }
  outs().flush();
  if (outs().has_error()) {
    printError("cannot write to standard output: " + outs().error().message());
    outs().clear_error();
    Status = Trouble;
  }
  return Status;
}
