#include "driver/parse/Precompile.h"
#include "driver/parse/Frontend.h"
#include "support/Compat.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace alloclint {

namespace {

/// Extends the manifest of the layer below.
class ManifestWriter : public PPCallbacks {
public:
  ManifestWriter(SourceManager &Sources, LayerManifest &Manifest)
      : Sources(Sources), Manifest(Manifest) {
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
  }
  void If(SourceLocation Directive, SourceRange, ConditionValueKind) override {
    testedInLine(Directive);
  }
  void Elif(SourceLocation Directive, SourceRange, ConditionValueKind,
            SourceLocation) override {
    testedInLine(Directive);
  }

private:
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
  void tested(SourceLocation Where, StringRef Name) {
    if (OptionalFileEntryRef File = fileAt(Where))
      Manifest.Headers[indexOf(*File)].Tested.push_back(nameId(Name));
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

  SourceManager &Sources;
  LayerManifest &Manifest;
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

class SkippingConsumer : public MultiplexConsumer {
public:
  SkippingConsumer(std::vector<std::unique_ptr<ASTConsumer>> Inner,
                   FileRoles Roles)
      : MultiplexConsumer(std::move(Inner)), Roles(std::move(Roles)) {}
  bool shouldSkipFunctionBody(Decl *D) override {
    return Roles.isOpaque(D->getLocation());
  }
  void InitializeSema(Sema &S) override {
    Semantics = &S;
    MultiplexConsumer::InitializeSema(S);
  }
  void HandleTranslationUnit(ASTContext &Context) override {
    // Each CUDA unit would load every function on that list, only to find that
    // its body was skipped. That took an eighth of a typical parse.
    compat::forgetDeferredChecks(*Semantics);
    MultiplexConsumer::HandleTranslationUnit(Context);
  }

private:
  FileRoles Roles;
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
    Compiler.getPreprocessor().addPPCallbacks(std::make_unique<ManifestWriter>(
        Compiler.getSourceManager(), Manifest));
    std::vector<std::unique_ptr<ASTConsumer>> Inner;
    Inner.push_back(compat::makePchGenerator<PCHGenerator>(
        Compiler, L.path(".pch"), Output));
    return std::make_unique<SkippingConsumer>(
        std::move(Inner), FileRoles(Compiler.getSourceManager(), Tools));
  }

  const Layer &L;
  const Toolchain &Tools;
  LayerManifest &Manifest;
  std::shared_ptr<PCHBuffer> Output;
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
  }
  sortUnique(Manifest.AngledNames);
  sortUnique(Manifest.QuotedNames);
  return (Precompiled + encode(Manifest, uint64_t(Precompiled.size()))).str();
}

std::string precompile(const Layer &L, const Toolchain &Tools) {
  constexpr unsigned MaxAttempts = 2;
  SourceCommand Command = L.Command;
  Command.File = L.path(".h");
  std::vector<std::string> Headers = L.Wanted;
  // Shared by the attempts: what made one fail is a dependency too.
  auto Files = llvm::makeIntrusiveRefCnt<ParserFileSystem>(Tools);
  for (unsigned Attempt = 1;; ++Attempt) {
    LayerManifest Manifest = L.Below ? L.Below->Manifest : LayerManifest();
    Manifest.Source = sourceFor(Headers);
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
