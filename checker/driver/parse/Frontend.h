// Runs Clang so that it gets through as much of a file as it can, quickly.

#ifndef ALLOCLINT_DRIVER_PARSE_FRONTEND_H
#define ALLOCLINT_DRIVER_PARSE_FRONTEND_H

#include "driver/commands/SourceCommand.h"
#include "driver/parse/ParserFileSystem.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/FrontendAction.h"

namespace alloclint {

/// Tells the project's code from the libraries'.
class FileRoles {
public:
  FileRoles(const clang::SourceManager &Sources, const Toolchain &Tools)
      : Sources(Sources), Tools(Tools) {}

  /// These go by where a macro is used, not where it is defined.
  bool inProject(clang::SourceLocation Where) {
    return roleAt(Where) == Project;
  }
  bool isOpaque(clang::SourceLocation Where) { return roleAt(Where) == Opaque; }

private:
  enum Role : uint8_t { Project, Library, Opaque };
  Role roleAt(clang::SourceLocation Where);

  const clang::SourceManager &Sources;
  const Toolchain &Tools;
  llvm::DenseMap<clang::FileID, Role> Roles;
};

/// Goes on after any error. Meant for a worker: the AST is never freed.
class TolerantAction : public clang::ASTFrontendAction {
public:
  explicit TolerantAction(ParserFileSystem &Files) : Files(Files) {}

  /// Returns once Action has run, or Clang has refused the flags.
  static void run(std::unique_ptr<TolerantAction> Action,
                  const SourceCommand &Command, const Toolchain &Tools,
                  bool UseToolkit, clang::DiagnosticConsumer &Diagnostics);

protected:
  bool BeginInvocation(clang::CompilerInstance &Compiler) override;

  ParserFileSystem &Files;
};

} // namespace alloclint

#endif
