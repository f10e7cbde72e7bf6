#include "driver/parse/ClangDriver.h"
#include "driver/commands/ClangArguments.h"
#include "clang/Basic/FileManager.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;

namespace alloclint {

namespace {
/// Runs the driver, and keeps the settings that it would give the parser.
struct DryRun : tooling::ToolAction {
  explicit DryRun(std::vector<std::string> Arguments) {
    auto Files = llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions());
    tooling::ToolInvocation Tool(std::move(Arguments), this, Files.get(),
                                 std::make_shared<PCHContainerOperations>());
    Tool.setDiagnosticConsumer(&Diagnostics);
    Tool.run();
  }

  bool runInvocation(std::shared_ptr<CompilerInvocation> Invocation,
                     FileManager *, std::shared_ptr<PCHContainerOperations>,
                     DiagnosticConsumer *) final {
    Settings = std::move(Invocation);
    return true;
  }

  std::shared_ptr<CompilerInvocation> Settings;
  TextDiagnosticBuffer Diagnostics;
};
} // namespace

std::vector<std::string> systemIncludeDirectories(const Toolchain &Tools) {
  const DryRun Run(clangArguments({"/dev/null", "/", Language::Cxx}, Tools.Res,
                                  std::nullopt));
  std::vector<std::string> Directories;
  if (Run.Settings)
    for (const auto &Entry : Run.Settings->getHeaderSearchOpts().UserEntries)
      Directories.push_back(Entry.Path);
  return Directories;
}

std::vector<std::string> commandLineErrors(std::vector<std::string> Arguments) {
  const DryRun Run(std::move(Arguments));
  std::vector<std::string> Errors;
  for (auto I = Run.Diagnostics.err_begin(); I != Run.Diagnostics.err_end();
       ++I)
    Errors.push_back(I->second);
  return Errors;
}

} // namespace alloclint
