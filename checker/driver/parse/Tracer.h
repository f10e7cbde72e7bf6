// Records what Clang skipped, missed and rejected in the project's files.

#ifndef ALLOCLINT_DRIVER_PARSE_TRACER_H
#define ALLOCLINT_DRIVER_PARSE_TRACER_H

#include "driver/parse/Frontend.h"
#include "driver/parse/ParseResult.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Lex/PPCallbacks.h"

namespace alloclint {

class Tracer : public clang::DiagnosticConsumer {
public:
  Tracer(const Toolchain &Tools, llvm::StringRef MainFile, ParseResult &Result);

  /// Give the result to the preprocessor before it starts.
  std::unique_ptr<clang::PPCallbacks>
  attach(const clang::SourceManager &Sources, const ParserFileSystem &Files);

  /// Is told each place that an error or one of its notes points at.
  std::function<void(clang::SourceLocation)> OnCited;

  /// Records an error that Clang was kept from seeing. Kind is its diagnostic.
  void noteError(unsigned Kind, FileTrace::Fault Error,
                 clang::SourceLocation Where);
  /// Records a use of an undeclared name that was taken for an 'int'.
  void noteGuess(llvm::StringRef Name, clang::SourceLocation Where);

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

private:
  class Callbacks;
  /// Null outside the project's files.
  FileTrace *traceAt(clang::SourceLocation Where);
  void addError(FileTrace &File, unsigned Line);

  const Toolchain &Tools;
  ParseResult &Result;
  const clang::SourceManager *Sources = nullptr;
  std::unique_ptr<FileRoles> Roles;
  llvm::DenseMap<const clang::FileEntry *, size_t> Indices;
  /// The last error, until it is known which line of the project caused it.
  std::optional<std::pair<unsigned, FileTrace::Fault>> Unplaced;
};

} // namespace alloclint

#endif
