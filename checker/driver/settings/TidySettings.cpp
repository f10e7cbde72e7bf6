#include "driver/settings/TidySettings.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "support/Compat.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

using namespace clang;

namespace alloclint {

/// An option's key and value.
using Setting = std::pair<std::string, StringRef>;

static std::string keyOf(Check C, StringRef Name) {
  return (checkName(C) + "." + Name).str();
}

static std::optional<Setting> lookUp(const tidy::ClangTidyOptions &Tidy,
                                     const std::string &Key) {
  auto Found = Tidy.CheckOptions.find(Key);
  if (Found == Tidy.CheckOptions.end())
    return std::nullopt;
  return Setting(Key, Found->second.Value);
}

/// The check's own value, or else the one given for all checks.
static std::optional<Setting> lookUp(const tidy::ClangTidyOptions &Tidy,
                                     Check C, StringRef Name) {
  std::optional<Setting> Own = lookUp(Tidy, keyOf(C, Name));
  return Own || (Name != MinimumRiskKey && C != Check::Alloc)
             ? Own
             : lookUp(Tidy, Name.str());
}

/// The value without a check's name, then each check's.
static std::vector<Setting> lookUpAll(const tidy::ClangTidyOptions &Tidy,
                                      StringRef Name) {
  std::vector<Setting> All;
  if (auto Given = lookUp(Tidy, Name.str()))
    All.push_back(*Given);
  for (Check C : AllChecks)
    if (auto Given = lookUp(Tidy, keyOf(C, Name)))
      All.push_back(*Given);
  return All;
}

std::vector<std::string> optionKeys(Check C) {
  std::vector<std::string> Keys;
  for (StringRef Name : {MinimumRiskKey, SizeFunctionsKey, AssumeKey,
                         DeviceMemoryKey, ModelsKey, RunsKey, GuardMacroKey})
    if (Name != SizeFunctionsKey || takesSizeFunctions(C)) {
      Keys.push_back(Name.str());
      Keys.push_back(keyOf(C, Name));
    }
  return Keys;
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
  // The rest describe the program, which all checks share. So they hold for
  // every check, whichever one they are given for.
  auto Disagree = [&](const std::string &Key, const std::string &Other,
                      StringRef What) {
    Complain(Key, "'" + Other + "' gives '" + What +
                      "' another value, and it holds for all checks");
  };
  std::vector<std::pair<std::string, Assumption>> OfChecks;
  for (const auto &[Key, Value] : lookUpAll(Tidy, AssumeKey)) {
    std::vector<Assumption> Parsed;
    if (llvm::Error Fault = parseAssumptions(Value).moveInto(Parsed))
      Complain(Key, llvm::toString(std::move(Fault)));
    for (const Assumption &A : Parsed) {
      auto Other = llvm::find_if(OfChecks, [&, &Key = Key](const auto &Known) {
        return Known.first != Key && Known.second.Name == A.Name &&
               Known.second.Is == A.Is && Known.second.Value != A.Value;
      });
      if (Other != OfChecks.end()) {
        Disagree(Key, Other->first, A.Name);
        continue;
      }
      Result.Assumptions.push_back(A);
      if (Key != AssumeKey)
        OfChecks.emplace_back(Key, A);
    }
  }
  // A check's value overrules the one without a name.
  auto Single = [&](StringRef Name) {
    std::optional<Setting> Chosen;
    for (const Setting &Given : lookUpAll(Tidy, Name))
      if (!Chosen || Chosen->first == Name)
        Chosen = Given;
      else if (Given.second != Chosen->second)
        Disagree(Given.first, Chosen->first, Name);
    return Chosen;
  };
  if (auto Given = Single(DeviceMemoryKey))
    if (llvm::Error Fault =
            parseByteSize(Given->second).moveInto(Result.DeviceBytes))
      Complain(Given->first, llvm::toString(std::move(Fault)));
  if (auto Given = Single(ModelsKey))
    if (llvm::Error Fault =
            readModels(Given->second, Source).moveInto(Result.UserModels))
      Complain(Given->first, llvm::toString(std::move(Fault)));
  if (auto Given = Single(RunsKey); Given && !Given->second.trim().empty())
    Result.Runs = findBeside(Given->second.trim(), Source);
  if (auto Given = Single(GuardMacroKey)) {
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
