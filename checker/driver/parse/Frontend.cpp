#include "driver/parse/Frontend.h"
#include "driver/commands/ClangArguments.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;

namespace alloclint {

FileRoles::Role FileRoles::roleAt(SourceLocation Where) {
  if (Where.isInvalid())
    return Library;
  FileID ID = Sources.getFileID(Sources.getExpansionLoc(Where));
  auto [Entry, IsNew] = Roles.try_emplace(ID, Library);
  if (!IsNew)
    return Entry->second;
  if (OptionalFileEntryRef File = Sources.getFileEntryRefForID(ID)) {
    const bool IsInLibraryLayer =
        Sources.isLoadedFileID(ID) &&
        Sources.isInSystemHeader(Sources.getLocForStartOfFile(ID));
    if (ID == Sources.getMainFileID() ||
        (!IsInLibraryLayer && !Tools.isLibrary(File->getName())))
      Entry->second = Project;
    else if (Tools.isOpaque(File->getName()))
      Entry->second = Opaque;
  }
  return Entry->second;
}

static void invoke(tooling::ToolAction &Tool, const SourceCommand &Command,
                   const Toolchain &Tools, bool UseToolkit,
                   IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
                   DiagnosticConsumer &Diagnostics) {
  std::vector<std::string> Arguments = clangArguments(
      Command, Tools.Res, UseToolkit ? Tools.Cuda : std::nullopt);
  // A corrected name would give a variable a type that it does not have.
  Arguments.insert(Arguments.end(),
                   {"-w", "-fno-spell-checking", "-fno-caret-diagnostics"});
  auto Manager = llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(),
                                                        std::move(Files));
  tooling::ToolInvocation Invocation(
      std::move(Arguments), &Tool, Manager.get(),
      std::make_shared<PCHContainerOperations>());
  Invocation.setDiagnosticConsumer(&Diagnostics);
  Invocation.run();
}

void TolerantAction::run(std::unique_ptr<TolerantAction> Action,
                         const SourceCommand &Command, const Toolchain &Tools,
                         bool UseToolkit, DiagnosticConsumer &Diagnostics) {
  struct Once : tooling::FrontendActionFactory {
    std::unique_ptr<FrontendAction> create() override {
      return std::move(Action);
    }
    std::unique_ptr<TolerantAction> Action;
  } Factory;
  ParserFileSystem *Files = &Action->Files;
  Factory.Action = std::move(Action);
  invoke(Factory, Command, Tools, UseToolkit, Files, Diagnostics);
}

bool TolerantAction::BeginInvocation(CompilerInstance &Compiler) {
  // After a fatal error Clang instantiates no more templates.
  Compiler.getDiagnostics().setFatalsAsError(true);
  Compiler.getFrontendOpts().SkipFunctionBodies = true;
  Compiler.getFrontendOpts().DisableFree = true;
  // Until now it was the driver that looked around.
  Files.RecordsLookups = true;
  return true;
}

} // namespace alloclint
