// The end of the text report: what was found, and what was not looked at.

#include "report/Color.h"
#include "report/Render.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace alloclint {

static std::string counted(size_t N, const char *Noun) {
  return std::to_string(N) + " " + Noun + (N == 1 ? "" : "s");
}

static bool missedCode(const FileCoverage &File) {
  return File.Status == FileCoverage::Failed ||
         File.SizeCallsAnalysed < File.SizeCalls;
}

/// Lists every file in which size calls went unseen. Files with lesser problems
/// are cut short, so that they do not push the findings off the screen.
static void writeGaps(const Report &R, llvm::raw_ostream &OS, Painter Paint) {
  constexpr size_t MaxLesser = 10;
  std::vector<const FileCoverage *> Files = listFiles(R);
  llvm::erase_if(Files, [](const FileCoverage *File) {
    return File->Status == FileCoverage::Complete && File->Problems.empty() &&
           !missedCode(*File);
  });
  llvm::sort(Files, [](const FileCoverage *A, const FileCoverage *B) {
    return std::tuple(missedCode(*B), B->Status, llvm::StringRef(A->File)) <
           std::tuple(missedCode(*A), A->Status, llvm::StringRef(B->File));
  });
  size_t Lesser = 0;
  for (const FileCoverage *File : Files) {
    if (!missedCode(*File) && ++Lesser > MaxLesser)
      continue;
    OS << Paint(Style::Bold,
                printable(relativePath(File->File, R.WorkingDirectory)) + ": ")
       << Paint(File->Status == FileCoverage::Failed ? Style::Red
                                                     : Style::Yellow,
                describeCoverage(*File))
       << '\n';
    for (const std::string &Problem : File->Problems)
      OS << "    " << printable(Problem) << '\n';
  }
  if (Lesser > MaxLesser)
    OS << "... and " << counted(Lesser - MaxLesser, "more file")
       << " with problems but no size call missed; --format=json or "
          "--format=html lists them.\n";
  if (!Files.empty())
    OS << '\n';
}

static void writeCounts(const Report &R, const Totals &T, llvm::raw_ostream &OS,
                        Painter Paint) {
  const char *Noun = R.Accepted.empty() ? "finding" : "new finding";
  if (R.Findings.empty()) {
    std::string None = std::string("No ") + Noun + "s";
    if (T.Files[FileCoverage::Failed] == R.Files.size())
      OS << Paint(Style::Red, "Nothing was analysed.");
    else if (T.complete())
      OS << Paint(Style::Green, None + ".");
    else
      OS << Paint(Style::Yellow, None + " in the code that was analysed.");
    OS << '\n';
    return;
  }

  OS << Paint(Style::Bold, counted(R.Findings.size(), Noun)) << " in "
     << counted(T.FilesWithFindings, "file") << ": ";
  llvm::ListSeparator Comma;
  for (Risk Level : RisksDescending)
    if (T.at(Level))
      OS << Comma
         << Paint(styleOf(Level),
                  std::to_string(T.at(Level)) + " " + riskName(Level).str());
  OS << ".\n";

  if (R.FixedGroups)
    OS << Paint(Style::Green, std::to_string(T.Fixed) + " fixed") << ", "
       << R.Findings.size() - T.Fixed << " left.\n";
  else if (T.Fixable)
    OS << T.Fixable << " fixable with --fix; --diff shows the changes.\n";
  else
    OS << "0 fixable automatically.\n";
}

static void writeCoverage(const Report &R, const Totals &T,
                          llvm::raw_ostream &OS) {
  OS << "Analysed " << T.SizeCallsAnalysed << " of "
     << counted(T.SizeCalls, "size call");
  if (T.SizeCallsAnalysed < T.SizeCalls) {
    // Rounded down, so that a gap never reads as 100%.
    size_t Tenths = T.SizeCallsAnalysed * 1000 / T.SizeCalls;
    OS << " (" << Tenths / 10 << '.' << Tenths % 10 << "%; "
       << T.SizeCalls - T.SizeCallsAnalysed << " not analysed)";
  }
  OS << " in " << counted(R.Files.size(), "file");
  if (T.Files[FileCoverage::Complete] < R.Files.size()) {
    OS << ": ";
    llvm::ListSeparator Comma;
    for (auto Status :
         {FileCoverage::Complete, FileCoverage::Partial, FileCoverage::Failed})
      if (T.Files[Status])
        OS << Comma << T.Files[Status] << ' ' << outcomeName(Status);
  }
  OS << ".\n";
}

void renderSummary(const Report &R, llvm::raw_ostream &OS, bool Color) {
  Totals T(R);
  Painter Paint{Color};
  writeGaps(R, OS, Paint);
  writeCounts(R, T, OS, Paint);
  if (!R.Accepted.empty())
    OS << "The baseline accepts " << counted(R.Accepted.size(), "finding")
       << ".\n";
  if (R.StaleEntries)
    OS << "The baseline lists " << counted(R.StaleEntries, "finding")
       << " no longer found; --write-baseline brings it up to date.\n";
  writeCoverage(R, T, OS);
}

} // namespace alloclint
