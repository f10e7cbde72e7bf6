#include "driver/parse/Parse.h"
#include "driver/parse/LaunchBraces.h"
#include "driver/parse/LayerGuard.h"
#include "driver/parse/LibraryBodies.h"
#include "driver/parse/ProjectLayer.h"
#include "driver/parse/ReadElsewhere.h"
#include "driver/parse/TemplateTypes.h"
#include "driver/parse/Tracer.h"
#include "driver/parse/Undeclared.h"
#include "driver/pipeline/Extract.h"
#include "driver/settings/TidySettings.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

namespace {

/// One try at a unit, from one layer or from none.
struct Attempt {
  const Unit &U;
  const Layer *Start;
  const Toolchain &Tools;
  const SplitFlags &Flags;
  bool SkipBodies;

  ParseResult Result;
  Tracer Trace{Tools, U.main().Path, Result};
  LayerGuard *Guard = nullptr;
  std::string Conflict;
  bool ReachedEnd = false, NeedsBodies = false;
};

class AnalysingConsumer : public SemaConsumer {
public:
  AnalysingConsumer(Attempt &A, CompilerInstance &Compiler,
                    IntrusiveRefCntPtr<Undeclared> Lacking)
      : A(A), Compiler(Compiler), Lacking(std::move(Lacking)),
        Roles(Compiler.getSourceManager(), A.Tools) {}

  void InitializeSema(Sema &S) override { Lacking->attach(S); }

  void HandleTagDeclDefinition(TagDecl *D) override {
    if (auto *Class = dyn_cast<RecordDecl>(D))
      noteUnknownSize(*Class);
  }

  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *D) override {
    Calls.note(*D);
  }

  bool shouldSkipFunctionBody(Decl *D) override {
    return A.SkipBodies && Roles.isOpaque(D->getLocation());
  }

  bool HandleTopLevelDecl(DeclGroupRef) override { return A.Conflict.empty(); }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (A.Guard) {
      A.Guard->checkNames(Context);
      A.Guard->addTraces(A.U, A.Result);
    }
    A.ReachedEnd = true;
    if (!A.Conflict.empty())
      return;
    A.NeedsBodies = A.SkipBodies && !Calls.instantiate(Compiler.getSema());
    if (A.NeedsBodies)
      return;
    ReadElsewhere Others(A.U, Context.getSourceManager());
    Request Wanted{A.U.Settings, /*IsFragment=*/true,
                   noLintFilter(Context.getSourceManager())};
    Wanted.Shared = findProjectCode(Context);
    Wanted.Shared.IsReadElsewhere = Others;
    Wanted.LeftUnread = &A.Result.LeftUnread;
    Wanted.GuessTypes = [&](ArrayRef<const FunctionDecl *> Templates,
                            ArrayRef<const NamedDecl *> Declared) {
      guessTemplateTypes(Compiler.getSema(), Templates, Declared);
    };
    A.Result.Analysis = extractModule(Context, Wanted);
  }

private:
  Attempt &A;
  CompilerInstance &Compiler;
  IntrusiveRefCntPtr<Undeclared> Lacking;
  FileRoles Roles;
  LibraryBodies Calls{Roles};
};

class AnalyseAction : public TolerantAction {
public:
  AnalyseAction(ParserFileSystem &Files, Attempt &A)
      : TolerantAction(Files), A(A) {}

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    if (A.Start)
      A.Start->load(Compiler, Files, A.Tools);
    return TolerantAction::BeginInvocation(Compiler);
  }

  void ExecuteAction() override {
    declarePlaceholders(getCompilerInstance().getPreprocessor());
    TolerantAction::ExecuteAction();
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    PP.addPPCallbacks(A.Trace.attach(PP.getSourceManager(), Files));
    if (A.Start) {
      // The layer has its own record of its headers.
      llvm::SaveAndRestore Unrecorded(Files.RecordsLookups, false);
      auto Guard = std::make_unique<LayerGuard>(PP, A.Tools, *A.Start,
                                                A.Flags.OwnMacros, A.Conflict);
      A.Guard = Guard.get();
      A.Trace.OnCited = [G = A.Guard](SourceLocation L) { G->checkCited(L); };
      PP.addPPCallbacks(std::move(Guard));
    }
    // The lowest layer hides nothing, so no name can come from it unasked.
    LayerGuard *Names = A.Start && !A.Start->Wanted.empty() ? A.Guard : nullptr;
    auto Lacking = llvm::makeIntrusiveRefCnt<Undeclared>(PP, A.Tools, A.Trace);
    PP.setTokenWatcher(
        [Names, Lacking, Braces = LaunchBraces(PP)](const Token &T) mutable {
          if (Names)
            Names->watch(T);
          Braces.watch(T);
          Lacking->watch(T);
        });
    return std::make_unique<AnalysingConsumer>(A, Compiler, Lacking);
  }

  Attempt &A;
};

} // namespace

static void overrideSwitches(const Unit &U, const Replacements &Edited,
                             ParserFileSystem &Files) {
  if (U.Overridden.empty())
    return;
  for (const SourceFile *File : U.Files) {
    auto Text = Edited.find(File->Path);
    for (Outline::Switch S : Text == Edited.end()
                                 ? File->Text.Switches
                                 : outline(Text->second).Switches)
      if (S.Offset && llvm::is_contained(U.Overridden, S.Name))
        Files.disableDefine(File->Path, S.Offset);
  }
}

ParseResult parse(const Unit &U, const Layer *Top, const Toolchain &Tools,
                  const Replacements &Edited) {
  const SplitFlags Flags = splitFlags(U.Command.Flags);
  std::string FirstConflict;
  bool SkipBodies = true;
  for (const Layer *Start = Top;;) {
    auto Files = llvm::makeIntrusiveRefCnt<ParserFileSystem>(Tools);
    for (const PathAlias &Name : U.Aliases)
      Files->alias(Name.Spelled, Name.Actual);
    for (const auto &[Path, Text] : Edited)
      Files->provide(Path, Text);
    overrideSwitches(U, Edited, *Files);

    Attempt A{U, Start, Tools, Flags, SkipBodies};
    if (Start && shadowsLayer(Flags, *Start, *Files))
      A.Conflict = "one of its headers has the name of a library's";
    else
      TolerantAction::run(std::make_unique<AnalyseAction>(*Files, A), U.Command,
                          Tools, U.UseToolkit, A.Trace);
    if (A.NeedsBodies) {
      FirstConflict = "a library calls one of its templates";
      SkipBodies = false;
      Start = nullptr;
      continue;
    }
    if (Start && (!A.Conflict.empty() || !A.ReachedEnd)) {
      if (FirstConflict.empty())
        FirstConflict = A.Conflict.empty() ? "Clang refused them" : A.Conflict;
      Start = Start->Below;
      continue;
    }

    ParseResult &Result = A.Result;
    if (!A.ReachedEnd) {
      const auto &Errors = Result.Files.front().Errors;
      Result.Failure = "Clang could not start on it" +
                       (Errors.empty() ? "" : ": " + Errors.front().Text);
    }
    llvm::sort(Result.ErrorKinds);
    // With the unit's own, these move to another checkout.
    if (Start && Start->IsProject)
      for (const Dependency &D : Start->Manifest.Dependencies)
        Files->record(D.Kind, D.Path, D.Value);
    Result.Dependencies = Files->dependencies();
    for (const Layer *L = Start; L; L = L->Below)
      ++Result.Layers;
    Result.LayerConflict = FirstConflict;
    return std::move(Result);
  }
}

} // namespace alloclint
