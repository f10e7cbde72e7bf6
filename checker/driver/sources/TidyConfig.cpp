#include "driver/sources/TidyConfig.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "driver/settings/TidySettings.h"
#include "support/Compat.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using clang::tidy::ClangTidyOptions;

namespace alloclint {

TidyConfig::TidyConfig(Options Given) : FromCommandLine(std::move(Given)) {
  auto Parse = [this](MemoryBufferRef File) -> ErrorOr<ClangTidyOptions> {
    std::string Fault;
    ErrorOr<ClangTidyOptions> Parsed = clang::tidy::parseConfigurationWithDiags(
        File, [&](const SMDiagnostic &D) {
          if (Fault.empty())
            Fault =
                ("line " + Twine(D.getLineNo()) + ": " + D.getMessage()).str();
        });
    if (Parsed)
      return Parsed;
    report("ignoring '" + shown(File.getBufferIdentifier()) +
           "', which clang-tidy cannot read: " + Fault);
    // clang-tidy goes on to the parent directory too.
    ClangTidyOptions Nothing;
    Nothing.InheritParentConfig = true;
    return Nothing;
  };
  // The constructor that takes handlers leaves the file system null.
  struct Reporting : clang::tidy::FileOptionsProvider {
    explicit Reporting(ConfigFileHandler::second_type Handler)
        : FileOptionsProvider({}, {}, {}) {
      ConfigHandlers = {{".clang-tidy", std::move(Handler)}};
    }
  };
  Provider = std::make_unique<Reporting>(Parse);
}

TidyConfig::~TidyConfig() = default;

void TidyConfig::report(const std::string &Problem) {
  if (Problems.insert(Problem).second)
    warn(Problem);
}

std::string globsForOurChecks(StringRef Checks) {
  SmallVector<StringRef> Globs;
  SplitString(Checks, Globs, ",\n");
  std::string Kept = "*";
  for (StringRef Glob : Globs)
    if (!Glob.ltrim().starts_with("-") ||
        Glob.trim().drop_front().trim() != "*")
      Kept += "," + Glob.trim().str();
  return Kept;
}

const TidyConfig::Settings &TidyConfig::forFile(StringRef File) {
  auto [Entry, IsNew] = ByDirectory.try_emplace(sys::path::parent_path(File));
  Settings &S = Entry->second;
  if (!IsNew)
    return S;
  ClangTidyOptions Tidy = Provider->getOptions(File);
  std::vector<std::string> BadValues;
  S.Checks = readOptions(Tidy, File, BadValues);
  for (const std::string &Problem : BadValues)
    report(".clang-tidy: " + Problem);
  append_range(S.Checks.Assumptions, FromCommandLine.Assumptions);
  if (FromCommandLine.DeviceBytes)
    S.Checks.DeviceBytes = FromCommandLine.DeviceBytes;
  if (!FromCommandLine.Runs.empty())
    S.Checks.Runs = FromCommandLine.Runs;
  S.Checks.PlacesProbes = FromCommandLine.PlacesProbes;
  S.Checks.PlacesGuards = FromCommandLine.PlacesGuards;
  S.Checks.Fixes = FromCommandLine.Fixes;
  S.Checks.KeepsLedger = true;
  clang::tidy::GlobList Enabled(globsForOurChecks(Tidy.Checks.value_or("")));
  for (Check C : AllChecks)
    S.Checks[C].Enabled = Enabled.contains(checkName(C));
  S.ExtraArgsBefore =
      Tidy.ExtraArgsBefore.value_or(ClangTidyOptions::ArgList());
  S.ExtraArgs = Tidy.ExtraArgs.value_or(ClangTidyOptions::ArgList());
  S.RemovedArgs = compat::removedArgs(Tidy);
  return S;
}

} // namespace alloclint
