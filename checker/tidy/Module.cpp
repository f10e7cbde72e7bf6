// The clang-tidy module. Its checks share one analysis of each unit.

#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "driver/pipeline/Analysis.h"
#include "driver/pipeline/Extract.h"
#include "driver/settings/TidySettings.h"
#include "support/Compat.h"
#include "tidy/Fixes.h"

#include ALLOCLINT_TIDY_REGISTRY_HEADER

using namespace clang;
using namespace clang::tidy;

namespace alloclint {
namespace {

/// What the checks of one translation unit have in common.
struct Session {
  Options Settings;
  std::optional<Runs> Measured;
  bool Analysed = false;
  std::vector<Finding> Findings;
  llvm::StringMap<SourceLocation> FileStarts;
  std::function<bool(SourceLocation, Check)> IsSuppressed;
};

/// clang-tidy creates a unit's checks together, on the thread that parses it,
/// and destroys them before it goes on to the next.
std::shared_ptr<Session> sessionFor(ClangTidyContext &Context) {
  thread_local std::weak_ptr<Session> Current;
  thread_local const ClangTidyContext *Owner = nullptr;
  std::shared_ptr<Session> Shared = Current.lock();
  if (Shared && Owner == &Context && !Shared->Analysed)
    return Shared;
  Current = Shared = std::make_shared<Session>();
  Owner = &Context;
  std::vector<std::string> Problems;
  Shared->Settings =
      readOptions(Context.getOptions(), Context.getCurrentFile(), Problems);
  if (std::string &Folder = Shared->Settings.Runs; !Folder.empty()) {
    if (auto Files = readRuns(Folder)) {
      Shared->Measured.emplace(std::move(*Files), /*IsPart=*/true);
    } else {
      Problems.push_back("invalid option 'Runs': " +
                         toString(Files.takeError()));
      Folder.clear();
    }
  }
  for (const std::string &Problem : Problems)
    Context.configurationDiag("%0") << Problem;
  for (Check C : AllChecks)
    Shared->Settings[C].Enabled = false;
  return Shared;
}

template <Check Kind> class SizeCheck : public ClangTidyCheck {
public:
  SizeCheck(StringRef Name, ClangTidyContext *Context)
      : ClangTidyCheck(Name, Context), Tidy(*Context),
        Shared(sessionFor(*Context)) {
    Shared->Settings[Kind].Enabled = true;
    // --verify-config accepts the keys that the checks leave here.
    if (llvm::StringSet<> *Known = Context->getOptionsCollector())
      for (const std::string &Key : optionKeys(Kind))
        Known->insert(Key);
  }

  void storeOptions(ClangTidyOptions::OptionMap &Map) override {
    Options.store(Map, MinimumRiskKey,
                  riskName(Shared->Settings[Kind].MinimumRisk));
    if (takesSizeFunctions(Kind))
      Options.store(Map, SizeFunctionsKey, Options.get(SizeFunctionsKey, ""));
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    if (!std::exchange(Shared->Analysed, true))
      analyse(*Match.Context);
    for (const Finding &F : Shared->Findings)
      if (F.Kind == Kind)
        report(F);
  }

private:
  void analyse(ASTContext &Context) {
    SourceManager &Sources = Context.getSourceManager();
    std::vector<FileID> Ids;
    Shared->IsSuppressed = noLintFilter(Sources);
    alloclint::Module Unit =
        extractModule(Context, {Shared->Settings, /*IsFragment=*/false,
                                Shared->IsSuppressed, &Ids});
    for (auto [Path, Id] : llvm::zip(Unit.Files, Ids))
      Shared->FileStarts[Path] = Sources.getLocForStartOfFile(Id);

    auto Hidden = [&](const Finding &F, ArrayRef<Edit>) {
      return F.Where.File.empty()
                 ? std::nullopt
                 : whyFiltered(locate(F.Where.File, F.Where.Offset), Sources,
                               Tidy);
    };
    FixRequest Request;
    Request.Plan.Veto = Hidden;
    Analysis Linked({&Unit});
    if (Shared->Measured)
      Linked.follow(*Shared->Measured);
    Shared->Findings = Linked.results(Request).Findings;
    for (Finding &F : Shared->Findings)
      for (Edit &E : llvm::concat<Edit>(F.Edits, F.GuardEdits))
        E = asReplacement(
            E, Sources.getBufferData(Sources.getFileID(locate(E.File, 0))));
  }

  SourceLocation locate(StringRef File, unsigned Offset) const {
    return Shared->FileStarts.lookup(File).getLocWithOffset(
        static_cast<int>(Offset));
  }

  std::vector<FixItHint> hintsFor(ArrayRef<Edit> Edits) const {
    std::vector<FixItHint> Hints;
    Hints.reserve(Edits.size());
    for (const Edit &E : Edits)
      Hints.push_back(FixItHint::CreateReplacement(
          CharSourceRange::getCharRange(locate(E.File, E.Offset),
                                        locate(E.File, E.Offset + E.Length)),
          E.Text));
    return Hints;
  }

  void report(const Finding &F) {
    SourceLocation Where = locate(F.Where.File, F.Where.Offset);
    {
      DiagnosticBuilder Warning = diag(Where, "%0");
      Warning << F.Message;
      if (F.End.Offset > F.Where.Offset)
        Warning << CharSourceRange::getCharRange(
            Where, locate(F.End.File, F.End.Offset));
      if (F.FixSafety == Safety::Safe)
        Warning << hintsFor(F.Edits);
    }
    if (F.FixSafety == Safety::Unsafe && !F.Edits.empty())
      diag(Where, "unsafe fix: widen it all the same", DiagnosticIDs::Note)
          << hintsFor(F.Edits);
    if (!F.GuardEdits.empty())
      diag(Where, "keep 32 bits, and refuse larger sizes on the host",
           DiagnosticIDs::Note)
          << hintsFor(F.GuardEdits);
    for (const Note &N : F.Notes) {
      // clang-tidy drops a note on a NOLINT line, and all the notes after it.
      SourceLocation At = locate(N.Where.File, N.Where.Offset);
      if (Shared->IsSuppressed(At, Kind))
        diag(Where, "%0 (line %1)", DiagnosticIDs::Note)
            << N.Message << N.Where.Line;
      else
        diag(At, "%0", DiagnosticIDs::Note) << N.Message;
    }
  }

  ClangTidyContext &Tidy;
  std::shared_ptr<Session> Shared;
};

class CudaModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    add<Check::Alloc, Check::Copy, Check::Host, Check::AllFreeMemory,
        Check::Index, Check::Launch>(Factories);
  }

private:
  template <Check... Kinds>
  static void add(ClangTidyCheckFactories &Factories) {
    (Factories.registerCheck<SizeCheck<Kinds>>(checkName(Kinds)), ...);
  }
};

const ClangTidyModuleRegistry::Add<CudaModule>
    Registration("alloclint", "Finds GPU allocation sizes that overflow.");

} // namespace
} // namespace alloclint
