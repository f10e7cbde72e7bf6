#include "report/Report.h"
#include "llvm/Support/MemoryBuffer.h"

namespace alloclint {

llvm::StringRef outcomeName(FileCoverage::Outcome O) {
  static constexpr llvm::StringLiteral Names[] = {"complete", "partial",
                                                  "failed"};
  return Names[O];
}

void loadSources(Report &R) {
  auto Load = [&](const std::string &File) {
    if (File.empty() || R.Sources.contains(File))
      return;
    if (auto Buffer = llvm::MemoryBuffer::getFile(
            File, /*IsText=*/false, /*RequiresNullTerminator=*/false,
            /*IsVolatile=*/true))
      R.Sources[File] = (*Buffer)->getBuffer().str();
  };
  for (const Finding &F : R.Findings) {
    Load(F.Where.File);
    for (const Note &N : F.Notes)
      Load(N.Where.File);
    for (const Edit &E : F.Edits)
      Load(E.File);
  }
}

} // namespace alloclint
