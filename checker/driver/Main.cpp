// The alloclint command: sets an audit up, and delivers its report.

#include "driver/Audit.h"
#include "driver/CommandLine.h"
#include "driver/FixRounds.h"
#include "driver/Measuring.h"
#include "driver/Setup.h"
#include "driver/apply/CopyTree.h"
#include "driver/apply/Fixes.h"
#include "driver/apply/Journal.h"
#include "driver/sources/Environment.h"
#include "driver/sources/NoLintBlocks.h"
#include "report/Baseline.h"
#include "report/Outlook.h"
#include "report/Totals.h"
#include "support/AtomicFile.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace alloclint;

namespace {
enum ExitStatus : uint8_t { Clean, Findings, Trouble };
} // namespace

/// Left is the report on the text with all of R's fixes, if it has any.
static void applyFixes(Report &R, std::optional<Report> Left,
                       const CommandLine &Options) {
  FixOutcome Outcome = Options.Fix ? writeFixes(R) : printPatch(R, outs());
  for (const std::string &Problem : Outcome.Problems)
    warn(Problem);
  if (Options.Fix)
    R.FixedGroups = std::move(Outcome.Groups);
  if (Options.Fix && Left && Outcome.Problems.empty())
    reportWhatIsLeft(R, std::move(*Left));
}

/// Whether some findings are left, and each is stopped only by an interface.
static bool mayFinishAsWholeProgram(const Report &R) {
  const FixCounts Fixes = Totals(R).Fixes;
  return Fixes.WholeProgram && Fixes.WholeProgram == Fixes.left();
}

static FixPolicy policyOf(const CommandLine &Options) {
  return {Options.Fix || Options.Diff, Options.UnsafeFixes};
}

/// How many findings and entries --fix --whole-program would leave. Only its
/// later rounds show what they uncover, so this makes the repair in memory.
static size_t tryWholeProgram(Tree &Layout, const Toolchain &Tools,
                              GivenFlags &Given, Cache &Store,
                              CommandLine Options, const Baseline *Known,
                              Runs *Measured) {
  Options.Analysis.Fixes = FixLevel::WholeProgram;
  SourceFiles Files(Layout, Store, Options.Run.Limits.Jobs);
  TidyConfig Config(Options.Analysis);
  Project Sources(Layout, Files, Config, Tools, Given);
  Runner Parser(Tools, Store, Layout.root(), Options.Run);
  Only Wanted(Options.Only);
  Audit Trial(Layout, Sources, Tools, Parser, policyOf(Options), Measured,
              Options.Analysis, Wanted);
  Report First = Trial.run(Known);
  if (Known)
    Known->apply(First);
  std::optional<Report> Left = Trial.fixToTheEnd(First, Known);
  const Report &Last = Left ? *Left : First;
  return Last.Findings.size() + countHiddenLeft(Last);
}

static Error deliver(const Report &R, const CommandLine &Options) {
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
  if (Options.FailOn && Options.Fix && hasEntriesLeft(R))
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

/// A name in .clang-tidy may be meant for another part of the tree, so only one
/// on the command line has to match.
static Error checkAssumedNames(const Report &R, const Options &Given) {
  for (const UnknownName &Unknown : R.UnknownNames) {
    std::string Problem =
        Unknown.IsComputed
            ? "'" + Unknown.Name + "' is no input, as the program computes it"
            : "nothing is called '" + Unknown.Name + "'";
    if (!Unknown.Nearest.empty())
      Problem += (Unknown.IsComputed ? "; to overrule that, name it in full: '"
                                     : "; the nearest names are '") +
                 join(Unknown.Nearest, "', '") + "'";
    if (any_of(Given.Assumptions,
               [&](const Assumption &A) { return A.Name == Unknown.Name; }))
      return createStringError("--assume: " + Problem);
    warn(".clang-tidy: Assume: " + Problem);
  }
  return Error::success();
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
  if (Options.Analysis.PlacesProbes && !Layout->paths().empty())
    if (Error Fault =
            checkCopy(folderToCopy(*Layout), realPath(Options.CopyDirectory)))
      return Fault;
  if (Options.Fix)
    for (const std::string &Done : finishKilledFixes(Layout->files()))
      warn(Done);
  if (!Options.Fix)
    for (const std::string &Journal : findJournals(Layout->files()))
      warn("a --fix was interrupted, and left '" + shown(Journal) +
           "'; some files may have only part of it until --fix runs again");
  Expected<Toolchain> Tools = findToolchain(Options, Given->Listed, Argv0);
  if (!Tools)
    return Tools.takeError();
  Tools->Environment = findEnvironment(*Layout);
  if (Options.Run.Verbose)
    for (const std::string &Folder : Tools->Environment)
      inform("the active environment has headers in '" + Folder + "'");

  Cache Store = openCache(Options, *Tools, Argv0);
  SourceFiles Files(*Layout, Store, Options.Run.Limits.Jobs);
  if (any_of(Layout->files(), [&](const std::string &File) {
        return Files.get(File).Text.hasMain();
      }))
    Options.Analysis.Fixes =
        std::max(Options.Analysis.Fixes, FixLevel::Program);
  TidyConfig Config(Options.Analysis);
  Project Sources(*Layout, Files, Config, *Tools, *Given);
  if (Error Fault = checkOutputs(Options, *Given, Files))
    return Fault;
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

  std::optional<Runs> Found;
  if (Error Fault = findRuns(Options, Sources, Config).moveInto(Found))
    return Fault;
  Runs *Measured = Found ? &*Found : nullptr;

  // A fix must suit every use of what it changes, even in code that is not run.
  if (!Options.Fix && !Options.Diff)
    Sources.shareHeaders();
  Runner Parser(*Tools, Store, Layout->root(), Options.Run);
  Only Wanted(Options.Only);
  // Freeing a large tree's modules would take a tenth of a cached run.
  Audit &Whole = *new Audit(*Layout, Sources, *Tools, Parser, policyOf(Options),
                            Measured, Options.Analysis, Wanted);
  BuryPointer(&Whole);
  const Baseline *Known = Accepted ? &*Accepted : nullptr;
  Report R = Whole.run(Known);
  R.Settings =
      Sources.selected().empty()
          ? Options.Analysis
          : Config.forFile(Sources.selected().front().main().Path).Checks;
  warnOfUnmatchedNoLint(R, Files);
  Files.save();
  Store.prune();
  if (Error Fault = checkAssumedNames(R, Options.Analysis))
    return Fault;
  if (Error Fault = Wanted.check())
    return Fault;

  if (Measured)
    if (Error Fault = checkRuns(*Measured, Options, Config))
      return Fault;
  if (Options.Analysis.PlacesProbes) {
    if (Error Fault = writeCopy(Whole, R, *Layout, Options.CopyDirectory))
      return Fault;
    Options.FailOn.reset();
    return judge(R, Options);
  }

  if (!Options.NewBaselineFile.empty()) {
    if (Error Fault =
            writeAtomically(Options.NewBaselineFile, Baseline::format(R)))
      return Fault;
    inform("wrote the baseline '" + Options.NewBaselineFile + "'");
    append_range(R.Accepted, std::exchange(R.Findings, {}));
  } else if (Accepted) {
    Accepted->apply(R);
  }
  if (Options.Fix || Options.Diff)
    applyFixes(R, Whole.fixToTheEnd(R, Known), Options);
  if (Options.Fix && mayFinishAsWholeProgram(R))
    R.LeftByWholeProgram = tryWholeProgram(*Layout, *Tools, *Given, Store,
                                           Options, Known, Measured);
  // The rest of the baseline and of the limits was not asked about.
  if (!Options.Only.empty()) {
    R.StaleEntries = 0;
    for (Limit &Each : R.Limits)
      Each.IsProved &= Options.Fix || any_of(R.Findings, [&](const Finding &F) {
                         return F.LimitId == Each.Id;
                       });
  }
  doubtUnseenFiles(R);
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
