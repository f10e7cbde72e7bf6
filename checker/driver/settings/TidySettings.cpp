#include "driver/settings/TidySettings.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "support/Compat.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

using namespace clang;

namespace alloclint {

/// The check's own value, or else the one given for all checks.
static std::optional<std::pair<std::string, StringRef>>
lookUp(const tidy::ClangTidyOptions &Tidy, Check C, StringRef Name) {
  std::vector<std::string> Keys = {(checkName(C) + "." + Name).str()};
  if (Name == MinimumRiskKey || C == Check::Alloc)
    Keys.push_back(Name.str());
  for (const std::string &Key : Keys)
    if (auto Found = Tidy.CheckOptions.find(Key);
        Found != Tidy.CheckOptions.end())
      return std::pair(Key, StringRef(Found->second.Value));
  return std::nullopt;
}

Options readOptions(const tidy::ClangTidyOptions &Tidy, StringRef Source,
                    std::vector<std::string> &Problems) {
  Options Result;
  auto Complain = [&](const std::string &Key, const Twine &Why) {
    std::string Message = ("invalid option '" + Key + "': " + Why).str();
    if (!llvm::is_contained(Problems, Message))
      Problems.push_back(std::move(Message));
  };
  for (Check C : AllChecks) {
    if (auto Given = lookUp(Tidy, C, MinimumRiskKey)) {
      if (std::optional<Risk> Level = parseRisk(Given->second.trim()))
        Result[C].MinimumRisk = *Level;
      else
        Complain(Given->first,
                 "'" + Given->second + "' is not low, medium, high or certain");
    }
    if (auto Given = lookUp(Tidy, C, SizeFunctionsKey)) {
      if (auto Functions = parseSizeFunctions(Given->second))
        Result[C].SizeFunctions = std::move(*Functions);
      else
        Complain(Given->first, llvm::toString(Functions.takeError()));
    }
  }
  // These describe the program, so they hold for every check.
  if (auto Given = lookUp(Tidy, Check::Alloc, AssumeKey))
    if (llvm::Error Fault =
            parseAssumptions(Given->second).moveInto(Result.Assumptions))
      Complain(Given->first, llvm::toString(std::move(Fault)));
  if (auto Given = lookUp(Tidy, Check::Alloc, DeviceMemoryKey))
    if (llvm::Error Fault =
            parseByteSize(Given->second).moveInto(Result.DeviceBytes))
      Complain(Given->first, llvm::toString(std::move(Fault)));
  if (auto Given = lookUp(Tidy, Check::Alloc, ModelsKey))
    if (llvm::Error Fault =
            readModels(Given->second, Source).moveInto(Result.UserModels))
      Complain(Given->first, llvm::toString(std::move(Fault)));
  if (auto Given = lookUp(Tidy, Check::Alloc, RunsKey);
      Given && !Given->second.trim().empty())
    Result.Runs = findBeside(Given->second.trim(), Source);
  if (auto Given = lookUp(Tidy, Check::Alloc, GuardMacroKey)) {
    if (const StringRef Name = Given->second.trim();
        Name.empty() || isValidAsciiIdentifier(Name))
      Result.GuardMacro = Name;
    else
      Complain(Given->first, "'" + Name + "' is not the name of a macro");
  }
  Result.PlacesGuards = Tidy.CheckOptions.contains(OffersGuardsKey);
  return Result;
}

namespace {

/// clang-tidy's handler judges only diagnostics, so this raises one on an
/// engine of its own and keeps the verdict.
class NoLintProbe : public DiagnosticConsumer {
public:
  explicit NoLintProbe(SourceManager &Sources)
      : Engine(new DiagnosticIDs, compat::engineOptions(*Settings), this,
               /*ShouldOwnClient=*/false),
        Id(Engine.getCustomDiagID(DiagnosticsEngine::Warning, "probe")) {
    Engine.setSourceManager(&Sources);
  }

  bool isSuppressed(SourceLocation Where, Check C) {
    Name = checkName(C);
    Verdict = false;
    Engine.Report(Where, Id);
    return Verdict;
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    SmallVector<tooling::Diagnostic, 0> Unmatched;
    Verdict = Handler.shouldSuppress(Level, Info, Name, Unmatched,
                                     /*AllowIO=*/true,
                                     /*EnableNoLintBlocks=*/true);
  }

private:
  compat::OwnedEngineOptions<DiagnosticOptions> Settings{new DiagnosticOptions};
  DiagnosticsEngine Engine;
  unsigned Id;
  tidy::NoLintDirectiveHandler Handler;
  StringRef Name;
  bool Verdict = false;
};

} // namespace

std::function<bool(SourceLocation, Check)>
noLintFilter(SourceManager &Sources) {
  struct State {
    std::optional<NoLintProbe> Probe;
    llvm::DenseMap<FileID, bool> HasComments;
  };
  return [&Sources, Known = std::make_shared<State>()](SourceLocation Where,
                                                       Check C) {
    Where = Sources.getFileLoc(Where);
    auto [Entry, IsNew] =
        Known->HasComments.try_emplace(Sources.getFileID(Where));
    if (IsNew)
      Entry->second = Sources.getBufferData(Entry->first).contains("NOLINT");
    if (!Entry->second)
      return false;
    NoLintProbe &Probe =
        Known->Probe ? *Known->Probe : Known->Probe.emplace(Sources);
    return Probe.isSuppressed(Where, C);
  };
}

} // namespace alloclint
