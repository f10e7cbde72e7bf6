#include "driver/sources/NoLintBlocks.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "support/Console.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

using namespace clang;

namespace alloclint {

namespace {
/// clang-tidy's handler checks a file's blocks when it is first asked about a
/// diagnostic in that file.
struct Asker : DiagnosticConsumer {
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    tidy::NoLintDirectiveHandler().shouldSuppress(
        Level, Info, "cuda-alloc-size-overflow", Unmatched, /*AllowIO=*/true,
        /*EnableNoLintBlocks=*/true);
  }
  SmallVector<tooling::Diagnostic, 0> Unmatched;
};
} // namespace

static void checkBlocks(const SourceFile &File) {
  if (!File.Text.HasNoLintBlocks)
    return;
  auto Buffer = readRegularFile(File.Path);
  if (!Buffer)
    return;
  Asker Consumer;
  SourceManagerForFile Owner(File.Path, (*Buffer)->getBuffer());
  SourceManager &Sources = Owner.get();
  const FileID ID = Sources.getMainFileID();
  DiagnosticsEngine &Engine = Sources.getDiagnostics();
  Engine.setClient(&Consumer, /*ShouldOwnClient=*/false);
  Engine.Report(Sources.getLocForStartOfFile(ID),
                Engine.getCustomDiagID(DiagnosticsEngine::Warning, "probe"));

  llvm::sort(Consumer.Unmatched, [](auto &A, auto &B) {
    return A.Message.FileOffset < B.Message.FileOffset;
  });
  for (const tooling::Diagnostic &D : Consumer.Unmatched) {
    const unsigned Offset = D.Message.FileOffset;
    warn(shown(File.Path) + ":" + Twine(Sources.getLineNumber(ID, Offset)) +
         ":" + Twine(Sources.getColumnNumber(ID, Offset)) + ": " +
         D.Message.Message + " [" + D.DiagnosticName + "]");
  }
}

void warnOfUnmatchedNoLint(const Report &R, SourceFiles &Files) {
  std::set<std::string> Paths;
  for (const FileCoverage &File : R.Files)
    Paths.insert(File.File);
  for (const Finding &F : R.Findings)
    Paths.insert(F.Where.File);
  for (const std::string &Path : Paths)
    checkBlocks(Files.get(Path));
}

} // namespace alloclint
