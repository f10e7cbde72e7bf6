// The options of the alloclint command.

#ifndef ALLOCLINT_DRIVER_COMMANDLINE_H
#define ALLOCLINT_DRIVER_COMMANDLINE_H

#include "driver/run/Runner.h"
#include "report/Render.h"

namespace alloclint {

struct CommandLine {
  enum Purpose : uint8_t {
    Audit,
    Help,
    Version,
    ManPage,
    BashCompletion,
    ZshCompletion
  };
  Purpose Action = Audit;

  std::vector<std::string> Paths, Excludes, Only;
  /// What follows "--".
  std::vector<std::string> CompilerFlags;
  std::string DatabasePath, CudaPath, ExportDirectory, CopyDirectory;

  bool Fix = false, Diff = false, UnsafeFixes = false, Strict = false;
  bool LimitsOnly = false, AllFindings = false;
  /// Only what an option of the command sets is used.
  Options Analysis;
  Format ReportFormat = Format::Text;
  std::string OutputFile, BaselineFile, NewBaselineFile;
  /// None for "never".
  std::optional<Risk> FailOn = Risk::Medium;

  RunOptions Run;
  /// Empty if there is to be no cache.
  std::string CacheDirectory;
  unsigned CacheMiB = 1024;
};

llvm::Expected<CommandLine> parseCommandLine(int Argc, char **Argv);

/// Prints what an Action other than Audit asks for.
void printAbout(CommandLine::Purpose Action, llvm::raw_ostream &OS);

} // namespace alloclint

#endif
