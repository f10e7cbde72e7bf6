#include "report/Totals.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

namespace alloclint {

void FixCounts::add(const Report &R, const Finding &F) {
  if (R.isFixed(F))
    ++Fixed;
  else if (F.fixable())
    ++Fixable;
  else if (F.IsLeftAlone)
    ++LeftAlone;
  else if (F.NeedsWholeProgram && R.Settings.Fixes != FixLevel::WholeProgram)
    ++WholeProgram;
  else if (F.FixSafety == Safety::Unsafe)
    ++Unsafe;
  else
    ++ByHand;
}

Totals::Totals(const Report &R) {
  llvm::StringSet<> Affected;
  for (const Finding &F : R.Findings) {
    ++ByRisk[static_cast<size_t>(F.Level)];
    Fixes.add(R, F);
    Affected.insert(F.Where.File);
  }
  FilesWithFindings = Affected.size();
  for (const FileCoverage &File : R.Files) {
    ++Files[File.Status];
    SizeCalls += File.SizeCalls;
    SizeCallsAnalysed += File.SizeCallsAnalysed;
    Kernels += File.Kernels;
    KernelsAnalysed += File.KernelsAnalysed;
  }
}

std::vector<const FileCoverage *> listFiles(const Report &R) {
  std::vector<const FileCoverage *> Files;
  Files.reserve(R.Files.size());
  for (const FileCoverage &File : R.Files)
    Files.push_back(&File);
  llvm::sort(Files, [](const FileCoverage *A, const FileCoverage *B) {
    return A->File < B->File;
  });
  return Files;
}

std::string describeCoverage(const FileCoverage &File) {
  static constexpr llvm::StringLiteral States[] = {
      "analysed", "partly analysed", "not analysed"};
  std::string Text = States[File.Status].str();
  if (File.SizeCalls)
    Text += " (" + std::to_string(File.SizeCallsAnalysed) + " of " +
            std::to_string(File.SizeCalls) +
            (File.SizeCalls == 1 ? " size call seen)" : " size calls seen)");
  return Text;
}

} // namespace alloclint
