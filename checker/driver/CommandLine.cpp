#include "driver/CommandLine.h"
#include "driver/sources/LibraryNames.h"
#include "driver/usage/Usage.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"
#include <getopt.h>

using namespace llvm;

namespace alloclint {

namespace {

struct State : CommandLine {
  bool NoCache = false;
};

struct Option : OptionUsage {
  /// Returns whether the value is acceptable.
  bool (*Apply)(State &, StringRef);
};

template <auto Member> bool setText(State &S, StringRef Value) {
  S.*Member = Value;
  return !Value.empty();
}

template <auto Member, auto Value = true> bool set(State &S, StringRef) {
  S.*Member = Value;
  return true;
}

bool parseCount(StringRef Value, unsigned &Count) {
  return !Value.getAsInteger(10, Count) && Count > 0;
}

} // namespace

static const Option OptionTable[] = {
    {{"How large can I go?", 0, "limits", nullptr,
      "print each program's inputs and limits, the first to break on top, in "
      "place of the findings"},
     set<&State::LimitsOnly>},

    {{nullptr, 0, "instrument", "DIR",
      "write a copy of the tree whose runs record what may overflow, and stop"},
     [](State &S, StringRef Value) {
       S.CopyDirectory = Value;
       return S.Analysis.PlacesProbes = !Value.empty();
     }},
    {{nullptr, 0, "runs", "DIR",
      "rank, limit and fix by the runs that such a copy left there"},
     [](State &S, StringRef Value) {
       S.Analysis.Runs = Value;
       return !Value.empty();
     }},

    {{"Will my size work?", 0, "assume", "NAME=VALUE|'NAME<=VALUE'",
      "give an input, constant or macro a value or a bound, such as n=1e6 or "
      "'rows*cols<=2^30'; repeatable"},
     [](State &S, StringRef Value) {
       auto Parsed = expectedToOptional(parseAssumptions(Value));
       if (Parsed)
         append_range(S.Analysis.Assumptions, *Parsed);
       return Parsed && !Parsed->empty();
     }},
    {{nullptr, 0, "device-memory", "SIZE",
      "the GPU's memory, such as 80GiB; what breaks only after it is full is "
      "low risk"},
     [](State &S, StringRef Value) {
       return !errorToBool(
           parseByteSize(Value).moveInto(S.Analysis.DeviceBytes));
     }},

    {{"Make it work", 0, "fix", nullptr,
      "apply the safe fixes, to files under the paths only"},
     set<&State::Fix>},
    {{nullptr, 0, "diff", nullptr,
      "print the fixes as a patch, and change nothing"},
     set<&State::Diff>},
    {{nullptr, 0, "only", "WHAT",
      "keep the report and the fixes to a limit's id, a function, FILE or "
      "FILE:LINE, with the rest of those repairs; repeatable"},
     [](State &S, StringRef Value) {
       S.Only.push_back(Value.str());
       return !Value.empty();
     }},
    {{nullptr, 0, "guard", nullptr,
      "with --fix or --diff: keep 32 bits, and add checks on the host that "
      "stop the program where it would overflow"},
     [](State &S, StringRef) { return S.Analysis.PlacesGuards = true; }},
    {{nullptr, 0, "whole-program", nullptr,
      "with --fix or --diff: the paths hold every user of this code, so "
      "signatures, members and kernels may change"},
     [](State &S, StringRef) {
       S.Analysis.Fixes = FixLevel::WholeProgram;
       return true;
     }},

    {{nullptr, 0, "unsafe-fixes", nullptr,
      "with --fix or --diff: also the fixes that may change what a working "
      "program does, or repair only part of a buffer"},
     set<&State::UnsafeFixes>},
    {{"Sources", 'p', nullptr, "DIR",
      "the compilation database, nvcc's included (default: found in the usual "
      "places, or none)"},
     setText<&State::DatabasePath>},
    {{nullptr, 0, "exclude", "GLOB",
      "leave out matching files and directories; repeatable"},
     [](State &S, StringRef Value) {
       S.Excludes.push_back(Value.str());
       return !Value.empty();
     }},
    {{nullptr, 0, "cuda-path", "DIR|none",
      "use this toolkit's headers, or only the bundled ones"},
     setText<&State::CudaPath>},
    {{nullptr, 0, "export-compile-commands", "DIR",
      "write a database that stock clang-tidy accepts, and stop"},
     setText<&State::ExportDirectory>},

    {{"Report", 0, "format", "text|json|sarif|github|gitlab|html",
      "the kind of report (default: text)"},
     [](State &S, StringRef Value) {
       std::optional<Format> Parsed = parseFormat(Value);
       S.ReportFormat = Parsed.value_or(Format::Text);
       return Parsed.has_value();
     }},
    {{nullptr, 'o', "output", "FILE",
      "write the report there, not to standard output"},
     setText<&State::OutputFile>},
    {{nullptr, 0, "all", nullptr,
      "on a terminal, show every finding of a long report, not one of each "
      "limit"},
     set<&State::AllFindings>},
    {{nullptr, 0, "fail-on", "certain|high|medium|low|never",
      "the lowest risk that fails the run (default: medium)"},
     [](State &S, StringRef Value) {
       S.FailOn = parseRisk(Value);
       return S.FailOn || Value == "never";
     }},
    {{nullptr, 0, "strict", nullptr,
      "exit 2 if a file was only partly analysed"},
     set<&State::Strict>},
    {{nullptr, 0, "baseline", "FILE",
      "report only the findings that it does not accept"},
     setText<&State::BaselineFile>},
    {{nullptr, 0, "write-baseline", "FILE",
      "accept today's findings, and exit 0"},
     setText<&State::NewBaselineFile>},

    {{"Running", 'j', "jobs", "N",
      "files to parse at once (default: one a core)"},
     [](State &S, StringRef Value) {
       return parseCount(Value, S.Run.Limits.Jobs);
     }},
    {{nullptr, 0, "time-limit", "SECONDS",
      "processor time for each file (default: 120)"},
     [](State &S, StringRef Value) {
       return parseCount(Value, S.Run.Limits.Seconds);
     }},
    {{nullptr, 0, "memory-limit", "MIB",
      "memory for each file (default: 4096)"},
     [](State &S, StringRef Value) {
       return parseCount(Value, S.Run.Limits.MemoryMiB);
     }},
    {{nullptr, 0, "cache-dir", "DIR",
      "where to keep the cache (default: $XDG_CACHE_HOME/alloclint, or under "
      "~/.cache)"},
     setText<&State::CacheDirectory>},
    {{nullptr, 0, "cache-limit", "MIB",
      "the most that the cache keeps (default: 1024)"},
     [](State &S, StringRef Value) { return parseCount(Value, S.CacheMiB); }},
    {{nullptr, 0, "no-cache", nullptr, "neither read nor write a cache"},
     set<&State::NoCache>},
    {{nullptr, 0, "no-precompile", nullptr,
      "parse library headers anew for each file"},
     [](State &S, StringRef) {
       S.Run.Precompile = false;
       return true;
     }},
    {{nullptr, 'v', "verbose", nullptr, "say how each file was parsed"},
     [](State &S, StringRef) { return S.Run.Verbose = true; }},

    {{"About alloclint", 'h', "help", nullptr, "print this help"},
     set<&State::Action, State::Help>},
    {{nullptr, 0, "version", nullptr,
      "print the version, and the LLVM that the plugin needs"},
     set<&State::Action, State::Version>},
    {{nullptr, 0, "man-page", nullptr, "print the manual page, for man -l -"},
     set<&State::Action, State::ManPage>},
    {{nullptr, 0, "completion", "bash|zsh",
      "print the script that completes options in that shell"},
     [](State &S, StringRef Value) {
       S.Action = Value == "zsh" ? State::ZshCompletion : State::BashCompletion;
       return Value == "bash" || Value == "zsh";
     }},
};

static int codeOf(const Option &O) {
  return O.Letter ? O.Letter : 256 + static_cast<int>(&O - OptionTable);
}

static Error unknownOption(StringRef Word) {
  std::string Hint;
  if (startsWithAny(Word, {"-I", "-D", "-U", "-std", "-x"}))
    Hint = "; compiler flags go after '--'";
  for (const Option &O : OptionTable)
    if (O.Name && Word.split('=').first.edit_distance(O.spelling()) <= 2 &&
        Word.size() > 4)
      Hint = "; did you mean '" + O.spelling() + "'?";
  return createStringError("unknown option '" + Word + "'" + Hint);
}

static Error readOptions(int Argc, char **Argv, State &S) {
  // '-' hands over the paths in order, and ':' leaves the messages to us.
  std::string Letters = "-:";
  std::vector<option> Names;
  for (const Option &O : OptionTable) {
    if (O.Letter)
      Letters += std::string(1, O.Letter) + (O.Value ? ":" : "");
    if (O.Name)
      Names.push_back({O.Name, O.Value ? required_argument : no_argument,
                       nullptr, codeOf(O)});
  }
  Names.push_back({});
  for (;;) {
    StringRef Word = optind < Argc ? Argv[optind] : "";
    int Code = getopt_long(Argc, Argv, Letters.c_str(), Names.data(), nullptr);
    if (Code == -1)
      break;
    if (Code == 1) {
      S.Paths.emplace_back(optarg);
      continue;
    }
    if (Code == ':')
      return createStringError("'" + Word + "' needs a value");
    const Option *O =
        find_if(OptionTable, [&](auto &O) { return codeOf(O) == Code; });
    if (O == std::end(OptionTable))
      return unknownOption(Word);
    StringRef Value = O->Value ? optarg : "";
    // clang-tidy's users write -p=DIR.
    if (!Word.starts_with("--") && Word.size() > 2)
      Value.consume_front("=");
    if (!O->Apply(S, Value))
      return createStringError(
          "'" + Value + "' is not a value for " + O->spelling() +
          ", which takes " +
          (is_contained({"N", "SECONDS", "MIB"}, StringRef(O->Value))
               ? "a whole number above 0"
               : O->Value));
  }
  S.CompilerFlags.assign(Argv + optind, Argv + Argc);
  return Error::success();
}

Expected<CommandLine> parseCommandLine(int Argc, char **Argv) {
  State S;
  S.Run.Limits.Jobs = hardware_concurrency().compute_thread_count();
  if (Error Fault = readOptions(Argc, Argv, S))
    return Fault;
  if (S.Action != CommandLine::Audit)
    return S;
  if (S.Paths.empty() && S.DatabasePath.empty())
    return createStringError("no PATH given; '.' is the working directory");
  if (S.Fix && S.Diff)
    return createStringError("--fix and --diff exclude each other");
  if (S.Analysis.Fixes == FixLevel::WholeProgram && !S.Fix && !S.Diff)
    return createStringError("--whole-program says what a fix may change, so "
                             "it needs --fix or --diff");
  if (S.Analysis.PlacesGuards && !S.Fix && !S.Diff)
    return createStringError(
        "--guard says which fixes to make, so it needs --fix or --diff");
  if (!S.Only.empty() &&
      (S.Analysis.PlacesProbes || !S.NewBaselineFile.empty()))
    return createStringError("--only keeps to a part of the findings, so it "
                             "cannot go with --instrument or --write-baseline");
  if (S.UnsafeFixes && !S.Fix && !S.Diff)
    return createStringError(
        "--unsafe-fixes says which fixes to make, so it needs --fix or --diff");
  if (S.Analysis.PlacesProbes &&
      (S.Fix || S.Diff || S.LimitsOnly || !S.Analysis.Runs.empty() ||
       !S.OutputFile.empty() || S.ReportFormat != Format::Text ||
       !S.NewBaselineFile.empty() || !S.ExportDirectory.empty()))
    return createStringError(
        "--instrument writes a copy and no report, so it cannot go with --fix, "
        "--diff, --limits, --runs, --format or another output");
  if (S.OutputFile == "-")
    S.OutputFile.clear();
  if (S.Diff && S.ReportFormat != Format::Text && S.OutputFile.empty())
    return createStringError(
        "--diff prints to standard output, so --format needs -o FILE");
  if (!S.NewBaselineFile.empty() && (S.Fix || S.Diff))
    return createStringError("--write-baseline accepts the findings, so it "
                             "cannot go with --fix or --diff");
  SmallString<128> Caches;
  if (S.NoCache)
    S.CacheDirectory.clear();
  else if (S.CacheDirectory.empty() && sys::path::cache_directory(Caches) &&
           !Caches.empty())
    S.CacheDirectory = (Caches + "/alloclint").str();
  return S;
}

static void printVersion(raw_ostream &OS) {
  OS << "alloclint " ALLOCLINT_VERSION "\n"
     << "Built with LLVM " LLVM_VERSION_STRING ". The plugin, liballoclint.so, "
        "needs clang-tidy "
     << LLVM_VERSION_MAJOR << ".\n";
}

void printAbout(CommandLine::Purpose Action, raw_ostream &OS) {
  std::vector<OptionUsage> Usage(std::begin(OptionTable),
                                 std::end(OptionTable));
  switch (Action) {
  case CommandLine::Help:
    return printHelp(Usage, OS);
  case CommandLine::Version:
    return printVersion(OS);
  case CommandLine::ManPage:
    return printManPage(Usage, OS);
  case CommandLine::BashCompletion:
    return printBashCompletion(Usage, OS);
  case CommandLine::ZshCompletion:
    return printZshCompletion(Usage, OS);
  case CommandLine::Audit:
    break;
  }
}

} // namespace alloclint
