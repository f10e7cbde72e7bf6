// clangd precompiles the headers at the top of a file without their function
// bodies, which would hide the wrappers and size helpers defined there. Clang
// skips a body only if every AST consumer agrees, so this plugin adds one that
// objects.

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/DeclBase.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace alloclint {
namespace {

class BodyKeeper : public ASTConsumer {
public:
  explicit BodyKeeper(const SourceManager &Sources) : Sources(Sources) {}

  /// Of the system headers, only another library's GPU wrappers can matter.
  bool shouldSkipFunctionBody(Decl *Function) override {
    const SourceLocation Where =
        Sources.getExpansionLoc(Function->getLocation());
    return Sources.isInSystemHeader(Where) &&
           !mentionsGpuMemory(Sources.getFileID(Where));
  }

private:
  bool mentionsGpuMemory(FileID File) {
    auto [Entry, IsNew] = Mentions.try_emplace(File);
    if (IsNew) {
      const StringRef Text = Sources.getBufferData(File);
      for (const StringRef Prefix :
           {"cudaMalloc", "cudaHostAlloc", "cudaMem", "cuMem", "hipMalloc",
            "hipHostMalloc", "hipMem", "device_vector"})
        Entry->second |= Text.contains(Prefix);
    }
    return Entry->second;
  }

  const SourceManager &Sources;
  llvm::DenseMap<FileID, bool> Mentions;
};

class KeepBodiesAction : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  /// Declines every job but a preamble.
  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    return Compiler.getFrontendOpts().ProgramAction == frontend::GeneratePCH;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<BodyKeeper>(Compiler.getSourceManager());
  }
};

} // namespace

static const FrontendPluginRegistry::Add<KeepBodiesAction>
    Registration("alloclint-header-bodies",
                 "keeps the function bodies of a project's headers");

} // namespace alloclint
