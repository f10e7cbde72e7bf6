// Every place where we reach into clangd.
//
// LLVM installs clangd's libraries without its headers, and clangdMain() takes
// no settings. So the linker sends clangd's calls of a few functions here
// (--wrap), each chosen for having only public types in its signature.
// CMakeLists.txt holds their symbols, and checks that the libraries have them.

#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "clangd/EditorCommands.h"
#include "driver/parse/LaunchSyntax.h"
#include "driver/settings/TidySettings.h"
#include "driver/sources/TidyConfig.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Tooling/CompilationDatabase.h"

using namespace clang;
using llvm::StringRef;

// Declares realNAME, which is clangd's function, and starts wrapNAME.
#define ALLOCLINT_WRAP(Result, Name, Parameters)                               \
  Result real##Name Parameters asm("__real_" ALLOCLINT_SYMBOL_##Name);         \
  Result wrap##Name Parameters asm("__wrap_" ALLOCLINT_SYMBOL_##Name);         \
  Result wrap##Name Parameters

namespace alloclint {

using DatabasePointer = std::unique_ptr<tooling::CompilationDatabase>;

ALLOCLINT_WRAP(DatabasePointer, InferMissingCommands, (DatabasePointer Base)) {
  return realInferMissingCommands(respellForClang(std::move(Base)));
}

ALLOCLINT_WRAP(void, MangleCommand,
               (const void *Mangler, tooling::CompileCommand &Command,
                StringRef File)) {
  // "clang-tool" is the program of the commands from compile_flags.txt.
  const bool IsListed =
      Command.Heuristic.empty() && !Command.CommandLine.empty() &&
      !StringRef(Command.CommandLine.front()).ends_with("clang-tool");
  // An editor can also send a command that is in no database.
  respellForClang(Command);
  realMangleCommand(Mangler, Command, File);
  addGpuFlags(Command, IsListed);
}

// By default clangd runs only the checks on its own list of fast ones.
ALLOCLINT_WRAP(std::optional<bool>, IsFastCheck, (StringRef Name)) {
  return Name.starts_with("cuda-") ? true : realIsFastCheck(Name);
}

using TidyProvider =
    llvm::function_ref<void(tidy::ClangTidyOptions &, StringRef)>;

// As in the audit, our checks are on unless they are turned off by name.
ALLOCLINT_WRAP(tidy::ClangTidyOptions, TidyOptionsForFile,
               (TidyProvider Provider, StringRef File)) {
  tidy::ClangTidyOptions Options = realTidyOptionsForFile(Provider, File);
  // There is no provider under --clang-tidy=false.
  if (!Provider)
    return Options;
  std::string Checks = Options.Checks.value_or("");
  const tidy::GlobList Enabled(globsForOurChecks(Checks));
  for (const Check C : AllChecks)
    Checks +=
        ((Enabled.contains(checkName(C)) ? "," : ",-") + checkName(C)).str();
  Options.Checks = Checks;
  Options.CheckOptions[OffersGuardsKey] = "true";
  return Options;
}

ALLOCLINT_WRAP(std::unique_ptr<CompilerInstance>, PrepareCompiler,
               (std::unique_ptr<CompilerInvocation> Invocation,
                const void *Preamble, std::unique_ptr<llvm::MemoryBuffer> Text,
                IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
                DiagnosticConsumer &Diagnostics)) {
  if (Invocation->getLangOpts().CUDA) {
    std::string Joined = Text->getBuffer().str();
    joinLaunchBrackets(Joined);
    Text = llvm::MemoryBuffer::getMemBufferCopy(Joined,
                                                Text->getBufferIdentifier());
  }
  return realPrepareCompiler(std::move(Invocation), Preamble, std::move(Text),
                             std::move(Files), Diagnostics);
}

} // namespace alloclint

// Takes the place of the remote index's client, which would need gRPC.
namespace clang::clangd {
class SymbolIndex {
public:
  virtual ~SymbolIndex();
};

namespace remote {
std::unique_ptr<SymbolIndex> getClient(StringRef Address, StringRef) {
  llvm::errs() << "alloclint: remote indexes are not supported; ignoring '"
               << Address << "'\n";
  return nullptr;
}
} // namespace remote
} // namespace clang::clangd
