#include "driver/parse/Precompile.h"
#include "driver/parse/LayerGuard.h"
#include "driver/parse/LibraryBodies.h"
#include "driver/parse/ProjectLayer.h"
#include "driver/parse/Tracer.h"
#include "support/Compat.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

namespace {

/// Extends the manifest of the layer below.
class ManifestWriter : public PPCallbacks {
public:
  /// Roles is null except in a project layer.
  ManifestWriter(Preprocessor &PP, LayerManifest &Manifest, FileRoles *Roles)
      : PP(PP), Sources(PP.getSourceManager()), Manifest(Manifest),
        Roles(Roles) {
    for (auto [I, H] : llvm::enumerate(Manifest.Headers))
      if (auto File = Sources.getFileManager().getOptionalFileRef(H.Path))
        Indices[*File] = I;
  }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef Name,
                          bool Angled, CharSourceRange,
                          OptionalFileEntryRef File, StringRef SearchPath,
                          StringRef, const clang::Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!File)
      return;
    uint32_t Included = indexOf(*File);
    OptionalFileEntryRef Includer = fileAt(Hash);
    if (!Includer)
      return Manifest.Forced.push_back(Included);
    Manifest.Headers[indexOf(*Includer)].Includes.push_back(Included);
    if (Roles && Sources.isWrittenInMainFile(Hash))
      Manifest.Opening.push_back(Included);
    if (llvm::sys::path::is_absolute(Name))
      return;
    if (Angled)
      Manifest.AngledNames.push_back(Name.str());
    else if (SearchPath != Includer->getDir().getName())
      Manifest.QuotedNames.push_back(Name.str());
  }
  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &) override {
    tested(Name);
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &) override {
    tested(Name);
  }
  void Defined(const Token &Name, const MacroDefinition &,
               SourceRange) override {
    tested(Name);
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    tested(Name);
    MacroDefined(Name, nullptr);
  }
  void MacroDefined(const Token &Name, const MacroDirective *) override {
    if (Roles)
      note(Name, &LayerManifest::Header::Defined);
  }
  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    if (Roles && Roles->inProject(Name.getLocation()))
      note(Name, &LayerManifest::Header::Tested);
  }
  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    if (Reason != LexedFileChangeReason::EnterFile || !Roles ||
        File == Sources.getMainFileID() ||
        !Roles->inProject(Sources.getLocForStartOfFile(File)))
      return;
    ProjectFiles.push_back(File);
    const uint32_t Index = indexOf(*Sources.getFileEntryRefForID(File));
    Manifest.Headers[Index].IsProject = true;
  }
  /// For each token that the parser is given in a project layer.
  void watch(const Token &T) {
    if (!T.isAnnotation() && T.getIdentifierInfo() &&
        Roles->inProject(T.getLocation()))
      note(T, &LayerManifest::Header::Words);
  }
  void If(SourceLocation Directive, SourceRange, ConditionValueKind) override {
    testedInLine(Directive);
  }
  void Elif(SourceLocation Directive, SourceRange, ConditionValueKind,
            SourceLocation) override {
    testedInLine(Directive);
  }

  std::vector<FileID> ProjectFiles;

private:
  using NameList = std::vector<NameId> LayerManifest::Header::*;

  OptionalFileEntryRef fileAt(SourceLocation Where) const {
    return Sources.getFileEntryRefForID(
        Sources.getFileID(Sources.getExpansionLoc(Where)));
  }
  uint32_t indexOf(FileEntryRef File) {
    auto [Entry, IsNew] = Indices.try_emplace(File, Manifest.Headers.size());
    if (IsNew)
      Manifest.Headers.push_back({File.getName().str()});
    return Entry->second;
  }
  void note(SourceLocation Where, StringRef Name, NameList List) {
    if (OptionalFileEntryRef File = fileAt(Where)) {
      const uint32_t Index = indexOf(*File);
      (Manifest.Headers[Index].*List).push_back(nameId(Name));
    }
  }
  void note(const Token &Name, NameList List) {
    note(Name.getLocation(), Name.getIdentifierInfo()->getName(), List);
  }
  void tested(SourceLocation Where, StringRef Name) {
    note(Where, Name, &LayerManifest::Header::Tested);
    if (Roles && Roles->inProject(Where) && !PP.isMacroDefined(Name))
      note(Where, Name, &LayerManifest::Header::Words);
  }
  void tested(const Token &Name) {
    tested(Name.getLocation(), Name.getIdentifierInfo()->getName());
  }
  /// No callback tells of a name in a condition that is not a macro.
  void testedInLine(SourceLocation Directive) {
    for (const char *P = Sources.getCharacterData(Directive);
         *P && (*P != '\n' || P[-1] == '\\');) {
      const char *Start = P;
      while (isAsciiIdentifierContinue(*P))
        ++P;
      if (P == Start)
        ++P;
      else
        tested(Directive, StringRef(Start, P - Start));
    }
  }

  Preprocessor &PP;
  SourceManager &Sources;
  LayerManifest &Manifest;
  FileRoles *Roles;
  llvm::DenseMap<const FileEntry *, uint32_t> Indices;
};

/// Notes the lines of the layer's source under which errors arise.
class Culprits : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level < DiagnosticsEngine::Error)
      return;
    SourceLocation Where = Info.getLocation();
    if (Where.isInvalid() || !Info.hasSourceManager()) {
      Lines.insert(0);
      return;
    }
    const SourceManager &Sources = Info.getSourceManager();
    Where = Sources.getExpansionLoc(Where);
    while (Where.isValid() && !Sources.isWrittenInMainFile(Where))
      Where = Sources.getIncludeLoc(Sources.getFileID(Where));
    Lines.insert(Where.isValid() ? Sources.getExpansionLineNumber(Where) : 0);
  }
  std::set<unsigned> Lines;
};

/// Watches the parse of a project layer as that of a unit would be watched.
class ProjectWatch {
public:
  ProjectWatch(Preprocessor &PP, const Layer &L, const Toolchain &Tools,
               ParserFileSystem &Files, LayerManifest &Manifest)
      : Roles(PP.getSourceManager(), Tools), Manifest(Manifest),
        Trace(Tools, L.path(".h"), Traced) {
    auto OwnWriter = std::make_unique<ManifestWriter>(PP, Manifest, &Roles);
    Writer = OwnWriter.get();
    PP.addPPCallbacks(std::move(OwnWriter));
    PP.addPPCallbacks(Trace.attach(PP.getSourceManager(), Files));
    if (L.Below) {
      const SplitFlags Flags = splitFlags(L.Command.Flags);
      if (shadowsLayer(Flags, *L.Below, Files))
        Conflict = "a header has the name of a library's";
      llvm::SaveAndRestore Unrecorded(Files.RecordsLookups, false);
      auto OwnGuard = std::make_unique<LayerGuard>(PP, Tools, *L.Below,
                                                   Flags.OwnMacros, Conflict);
      Guard = OwnGuard.get();
      PP.addPPCallbacks(std::move(OwnGuard));
    }
    PP.setTokenWatcher([this](const Token &T) {
      Writer->watch(T);
      if (Guard)
        Guard->watch(T);
    });
  }

  /// Returns whether units can start from the layer.
  bool finish(Sema &S) {
    if (Guard)
      Guard->checkNames(S.Context);
    Manifest.Refusal = whyNot(S);
    if (!Manifest.Refusal.empty())
      return false;
    Manifest.Traces.assign(Traced.Files.begin() + 1, Traced.Files.end());
    listProjectCode(S.Context, Writer->ProjectFiles);
    return true;
  }

  FileRoles Roles;
  LibraryBodies Calls{Roles};

private:
  std::string whyNot(Sema &S) {
    if (Traced.missingHeaders())
      return "a header is missing";
    if (S.getDiagnostics().hasErrorOccurred())
      return "they have errors";
    if (!Conflict.empty())
      return Conflict;
    // Clang does not store an error that waits for a function to be used.
    if (!S.DeviceDeferredDiags.empty())
      return "a function in them compiles only for the GPU";
    const SourceManager &Sources = S.getSourceManager();
    for (const FileID File : Writer->ProjectFiles) {
      const FileEntryRef Header = *Sources.getFileEntryRefForID(File);
      if (Sources.isInSystemHeader(Sources.getLocForStartOfFile(File)))
        return Header.getName().str() + " is a system header";
      // The unit's own #include would read it a second time.
      if (Sources.isWrittenInMainFile(Sources.getIncludeLoc(File)) &&
          !S.PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(Header))
        return Header.getName().str() + " has no include guard";
    }
    return Calls.instantiate(S) ? "" : "a library calls one of their templates";
  }

  LayerManifest &Manifest;
  ParseResult Traced;
  Tracer Trace;
  ManifestWriter *Writer = nullptr;
  LayerGuard *Guard = nullptr;
  std::string Conflict;
};

class SkippingConsumer : public MultiplexConsumer {
public:
  /// Project is null except for a project layer.
  SkippingConsumer(std::vector<std::unique_ptr<ASTConsumer>> Inner,
                   FileRoles Roles, ProjectWatch *Project)
      : MultiplexConsumer(std::move(Inner)), Roles(std::move(Roles)),
        Project(Project) {}
  bool shouldSkipFunctionBody(Decl *D) override {
    return Roles.isOpaque(D->getLocation());
  }
  void InitializeSema(Sema &S) override {
    Semantics = &S;
    MultiplexConsumer::InitializeSema(S);
  }
  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *D) override {
    if (Project)
      Project->Calls.note(*D);
  }
  void HandleTranslationUnit(ASTContext &Context) override {
    if (Project && !Project->finish(*Semantics))
      return;
    // Each CUDA unit would load every function on that list, only to find that
    // its body was skipped. That took an eighth of a typical parse.
    compat::forgetDeferredChecks(*Semantics);
    MultiplexConsumer::HandleTranslationUnit(Context);
  }

private:
  FileRoles Roles;
  ProjectWatch *Project;
  Sema *Semantics = nullptr;
};

class PrecompileAction : public TolerantAction {
public:
  PrecompileAction(ParserFileSystem &Files, const Layer &L,
                   const Toolchain &Tools, LayerManifest &Manifest,
                   std::shared_ptr<PCHBuffer> Output)
      : TolerantAction(Files), L(L), Tools(Tools), Manifest(Manifest),
        Output(std::move(Output)) {}

private:
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getLangOpts().CompilingPCH = true;
    Compiler.getLangOpts().PCHInstantiateTemplates = true;
    if (L.Below)
      L.Below->load(Compiler, Files, Tools);
    return TolerantAction::BeginInvocation(Compiler);
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    if (L.IsProject)
      Project = std::make_unique<ProjectWatch>(PP, L, Tools, Files, Manifest);
    else
      PP.addPPCallbacks(
          std::make_unique<ManifestWriter>(PP, Manifest, nullptr));
    std::vector<std::unique_ptr<ASTConsumer>> Inner;
    Inner.push_back(compat::makePchGenerator<PCHGenerator>(
        Compiler, L.path(".pch"), Output));
    return std::make_unique<SkippingConsumer>(
        std::move(Inner), FileRoles(Compiler.getSourceManager(), Tools),
        Project.get());
  }

  const Layer &L;
  const Toolchain &Tools;
  LayerManifest &Manifest;
  std::shared_ptr<PCHBuffer> Output;
  std::unique_ptr<ProjectWatch> Project;
};

} // namespace

static constexpr unsigned LinesPerHeader = 3;

static std::string sourceFor(ArrayRef<std::string> Headers) {
  std::string Source;
  for (const std::string &Name : Headers)
    Source += llvm::formatv(
        "#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", Name);
  return Source;
}

/// The manifest comes last, so that the precompiled header stays aligned.
static std::string pack(StringRef Precompiled, LayerManifest &Manifest) {
  for (LayerManifest::Header &H : Manifest.Headers) {
    sortUnique(H.Includes);
    sortUnique(H.Tested);
    sortUnique(H.Words);
  }
  sortUnique(Manifest.AngledNames);
  sortUnique(Manifest.QuotedNames);
  return (Precompiled + encode(Manifest, uint64_t(Precompiled.size()))).str();
}

std::string precompile(const Layer &L, const Toolchain &Tools) {
  const unsigned MaxAttempts = L.IsProject ? 1 : 2;
  SourceCommand Command = L.Command;
  Command.File = L.path(".h");
  std::vector<std::string> Headers = L.Wanted;
  // Shared by the attempts: what made one fail is a dependency too.
  auto Files = llvm::makeIntrusiveRefCnt<ParserFileSystem>(Tools);
  for (unsigned Attempt = 1;; ++Attempt) {
    LayerManifest Manifest = L.Below ? L.Below->Manifest : LayerManifest();
    Manifest.Source = sourceFor(Headers);
    if (L.IsProject)
      Manifest.Dependencies.clear();
    Files->provide(Command.File, Manifest.Source);
    Files->RecordsLookups = false;
    auto Output = std::make_shared<PCHBuffer>();
    Output->IsComplete = false;
    Culprits Errors;
    TolerantAction::run(
        std::make_unique<PrecompileAction>(*Files, L, Tools, Manifest, Output),
        Command, Tools, L.UseToolkit, Errors);

    bool Built = Errors.Lines.empty() && Output->IsComplete;
    if (Built || Attempt == MaxAttempts || Errors.Lines.count(0)) {
      for (const Dependency &D : Manifest.Dependencies)
        Files->record(D.Kind, D.Path, D.Value);
      Manifest.Dependencies = Files->dependencies();
      return pack(Built ? StringRef(Output->Data.data(), Output->Data.size())
                        : "",
                  Manifest);
    }
    for (unsigned Line : Errors.Lines)
      if (size_t Index = (Line - 1) / LinesPerHeader; Index < Headers.size())
        Headers[Index].clear();
    llvm::erase(Headers, "");
  }
}

bool adoptPrecompiled(StringRef Bytes, Layer &L) {
  std::optional<uint64_t> Size = decode<uint64_t>(Bytes.take_back(8));
  if (!Size || *Size > Bytes.size() - 8)
    return false;
  auto Manifest = decode<LayerManifest>(Bytes.drop_back(8).drop_front(*Size));
  if (!Manifest)
    return false;
  L.Manifest = std::move(*Manifest);
  L.Precompiled = Bytes.take_front(*Size);
  return true;
}

} // namespace alloclint
