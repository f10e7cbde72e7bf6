#include "driver/parse/ClangDriver.h"
#include "driver/commands/ClangArguments.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Basic/FileManager.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;

namespace alloclint {

namespace {
struct DiagnosticIds : DiagnosticConsumer {
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) final {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    Ids.push_back(Info.getID());
  }

  std::vector<unsigned> Ids;
};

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
  DiagnosticIds Diagnostics;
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

bool rejectsFlag(std::vector<std::string> Arguments) {
  static constexpr unsigned Rejections[] = {
      diag::err_drv_invalid_value,
      diag::err_drv_invalid_value_with_suggestion,
      diag::err_drv_negative_columns,
      diag::err_drv_small_columns,
      diag::err_drv_unknown_argument,
      diag::err_drv_unknown_argument_with_suggestion,
      diag::err_drv_unsupported_opt,
      diag::err_drv_unsupported_opt_for_language_mode,
      diag::err_drv_unsupported_opt_for_target,
      diag::err_drv_unsupported_opt_with_suggestion,
      diag::err_drv_unsupported_option_argument,
      diag::err_drv_unsupported_option_argument_for_target,
      diag::err_fe_invalid_alignment};
  const DryRun Run(std::move(Arguments));
  return llvm::any_of(Run.Diagnostics.Ids, [](unsigned Id) {
    return llvm::is_contained(Rejections, Id);
  });
}

} // namespace alloclint
