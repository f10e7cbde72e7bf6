#include "driver/Measuring.h"
#include "driver/apply/CopyTree.h"
#include "driver/sources/LibraryNames.h"
#include "report/Outlook.h"
#include "report/Totals.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace alloclint {

std::string folderToCopy(const Tree &Layout) {
  StringRef Common = Layout.paths().front();
  for (const std::string &Path : Layout.paths())
    Common = commonAncestor(Common, Path);
  std::string Here = realPath(".");
  if (isWithin(Common, Here) && isWithin(Here, Layout.root()))
    return Here;
  return sys::fs::is_directory(Common) ? Common.str() : parentPath(Common);
}

Error writeCopy(Audit &Whole, const Report &R, const Tree &Layout,
                const std::string &Folder) {
  const std::string From = folderToCopy(Layout), Here = realPath(".");
  const Instrumented Made = Whole.instrument(From);
  if (Error Fault =
          copyTree(From, realPath(Folder), Made.Texts, isSourceOrHeader))
    return Fault;
  if (!Made.Refused.empty())
    outs() << counted(Made.Refused.size(), "site")
           << " cannot take a probe, and will count as not reached:\n";
  for (const CitedEntry &Each : Made.Refused)
    outs() << "    " << describeEntry(Each, Here) << '\n';
  if (!Totals(R).complete())
    outs() << "Code that was not analysed has no probes; an audit says what "
              "was missed.\n";
  outs() << "Copied '" << (From == Here ? "." : printable(shown(From)))
         << "' to '" << printable(Folder) << "', with a probe on "
         << counted(Made.Probed, "site") << ".\n";
  if (Made.Probed)
    outs() << "Build it as usual, and run it at two sizes with "
              "ALLOCLINT_RUNS=DIR ALLOCLINT_INPUT=NAME=VALUE.\n"
              "Then audit the original with --runs=DIR.\n";
  return Error::success();
}

Expected<std::optional<Runs>> findRuns(const CommandLine &Options,
                                       const Project &Sources,
                                       TidyConfig &Config) {
  std::set<std::string> Folders;
  if (!Options.Analysis.Runs.empty())
    Folders.insert(Options.Analysis.Runs);
  for (const Unit &U : Sources.selected())
    if (!U.Settings.Runs.empty() && !Options.Analysis.PlacesProbes)
      Folders.insert(U.Settings.Runs);
  std::vector<RunFile> Files;
  for (const std::string &Folder : Folders) {
    Expected<std::vector<RunFile>> Read = readRuns(Folder);
    if (Read)
      move(*Read, std::back_inserter(Files));
    else if (!Options.Analysis.Runs.empty())
      return Read.takeError();
    else
      Config.report(".clang-tidy: Runs: " + toString(Read.takeError()));
  }
  if (Folders.empty())
    return std::nullopt;
  return Runs(std::move(Files), /*IsPart=*/false);
}

Error checkRuns(const Runs &Measured, const CommandLine &Options,
                TidyConfig &Config) {
  // A job of many ranks leaves as many files.
  constexpr size_t MostNamed = 3;
  const ArrayRef<std::string> Problems = Measured.problems();
  const bool IsGiven = !Options.Analysis.Runs.empty();
  if (IsGiven && !Measured.areOfUse())
    return createStringError(
        "--runs: " + (Problems.empty() ? "no file was analysed" : Problems[0]));
  for (const std::string &Problem : Problems.take_front(MostNamed))
    Config.report((IsGiven ? "--runs: " : ".clang-tidy: Runs: ") + Problem);
  if (Problems.size() > MostNamed)
    warn("... and " + counted(Problems.size() - MostNamed, "more run") +
         " of other code");
  return Error::success();
}

} // namespace alloclint
