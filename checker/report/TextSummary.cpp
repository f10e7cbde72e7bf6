// The end of the text report: what was found, and what was not looked at.

#include "report/Answers.h"
#include "report/Color.h"
#include "report/Measured.h"
#include "report/Outlook.h"
#include "report/TextParts.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace alloclint {

static bool missedCode(const FileCoverage &File) {
  return File.Status == FileCoverage::Failed ||
         File.SizeCallsAnalysed < File.SizeCalls;
}

static bool hasProblems(const FileCoverage &File) {
  return File.Status != FileCoverage::Complete || !File.Problems.empty() ||
         missedCode(File);
}

static unsigned missedKernels(const FileCoverage &File) {
  return File.Kernels - File.KernelsAnalysed;
}

/// Lists every file in which size calls went unseen. Files with lesser problems
/// are cut short, so that they do not push the findings off the screen.
static void writeProblems(const Report &R, llvm::raw_ostream &OS,
                          Painter Paint) {
  constexpr size_t MaxLesser = 10;
  std::vector<const FileCoverage *> Files = listFiles(R);
  llvm::erase_if(Files,
                 [](const FileCoverage *File) { return !hasProblems(*File); });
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
}

/// One line, which names the files that lack the most.
static void writeMissedKernels(const Report &R, const Totals &T,
                               llvm::raw_ostream &OS) {
  constexpr size_t MostNamed = 3;
  std::vector<const FileCoverage *> Files = listFiles(R);
  llvm::erase_if(Files, [](auto *File) { return !missedKernels(*File); });
  if (Files.empty())
    return;
  llvm::sort(Files, [](const FileCoverage *A, const FileCoverage *B) {
    return std::pair(missedKernels(*B), llvm::StringRef(A->File)) <
           std::pair(missedKernels(*A), llvm::StringRef(B->File));
  });
  size_t Left = T.Kernels - T.KernelsAnalysed;
  OS << counted(Left, "kernel was", "kernels were") << " not analysed: ";
  llvm::ListSeparator Comma;
  for (const FileCoverage *File : llvm::ArrayRef(Files).take_front(MostNamed)) {
    OS << Comma << missedKernels(*File) << " in "
       << printable(relativePath(File->File, R.WorkingDirectory));
    Left -= missedKernels(*File);
  }
  if (Left)
    OS << ", and " << Left << " in "
       << counted(Files.size() - MostNamed, "more file")
       << "; --format=json lists them";
  OS << ".\n";
}

static void writeGaps(const Report &R, const Totals &T, llvm::raw_ostream &OS,
                      Painter Paint, GapStyle Gaps) {
  const size_t Files = llvm::count_if(R.Files, [](const FileCoverage &File) {
    return hasProblems(File) || missedKernels(File);
  });
  if (!Files)
    return;
  if (Gaps == GapStyle::Counted) {
    OS << Paint(Style::Yellow, counted(Files, "file was", "files were") +
                                   " not fully analysed")
       << "; a run without --limits says what was missed.\n";
  } else {
    writeProblems(R, OS, Paint);
    writeMissedKernels(R, T, OS);
  }
  OS << '\n';
}

static void writeUnsafe(const FixCounts &Fixes, llvm::raw_ostream &OS) {
  if (Fixes.Unsafe)
    OS << Fixes.Unsafe << " with an unsafe fix; "
       << (Fixes.Unsafe == 1 ? "its" : "their")
       << " notes say why, and --fix --unsafe-fixes makes "
       << (Fixes.Unsafe == 1 ? "it" : "them") << ".\n";
}

static void writeLeftAlone(const FixCounts &Fixes, llvm::raw_ostream &OS) {
  if (Fixes.LeftAlone)
    OS << Fixes.LeftAlone << " left alone by --fix, as no run shows "
       << (Fixes.LeftAlone == 1 ? "it" : "them") << " to break.\n";
}

/// What --fix would do, and what it would leave.
static void writeFixable(const Report &R, const FixCounts &Fixes,
                         llvm::raw_ostream &OS) {
  if (Fixes.Fixable)
    OS << Fixes.Fixable << " fixable with --fix"
       << (R.Settings.PlacesGuards ? " --guard.\n"
           : R.Settings.Fixes != FixLevel::WholeProgram
               ? "; --diff shows the changes.\n"
               : " --whole-program.\n");
  if (Fixes.WholeProgram)
    OS << Fixes.WholeProgram << (Fixes.Fixable ? " more" : "")
       << " fixable with --fix --whole-program.\n";
  writeUnsafe(Fixes, OS);
  if (Fixes.ByHand)
    OS << Fixes.ByHand << " not fixable; "
       << (Fixes.ByHand == 1 ? "its" : "their") << " notes say what to do.\n";
}

static void writeEntriesLeft(const Report &R, llvm::raw_ostream &OS) {
  constexpr size_t MostShown = 5;
  for (const CitedEntry &Each : llvm::ArrayRef(R.Entries).take_front(MostShown))
    OS << "    " << describeEntry(Each, R.WorkingDirectory) << '\n';
  if (R.Entries.size() > MostShown)
    OS << "    ... and " << R.Entries.size() - MostShown
       << " more; --format=json lists them.\n";
}

/// What --fix did. What is left comes from the ledger, whatever is shown.
static void writeFixed(const Report &R, const FixCounts &Fixes,
                       llvm::raw_ostream &OS, Painter Paint) {
  const size_t Hidden = countHiddenLeft(R),
               Accepted = Hidden - R.Entries.size(),
               Left = Fixes.left() + Hidden;
  OS << Paint(Left ? Style::Bold : Style::Green,
              std::to_string(Fixes.Fixed) + " fixed")
     << ", " << Left << " left"
     << (Accepted ? " (" + std::to_string(Accepted) + " in the baseline)" : "")
     << ".\n";
  if (!R.Entries.empty())
    OS << R.Entries.size() << " of those "
       << (R.Entries.size() == 1 ? "is no finding, but is"
                                 : "are no findings, but are")
       << " not proved to fit:\n";
  writeEntriesLeft(R, OS);
  if (Left && llvm::any_of(R.Findings, [&](const Finding &F) {
        return R.isFixed(F) && F.FixSafety == Safety::Unsafe;
      }))
    OS << Paint(Style::Red,
                "The repair is not complete, and some fixes were unsafe.")
       << "\nA large input that used to fail may now give wrong results.\n";
  else if (Fixes.Fixed && Left &&
           (!R.FollowsRuns || Fixes.left() > Fixes.LeftAlone))
    OS << Paint(Style::Yellow, "The repair is not complete.") << '\n';
  if (Fixes.Fixable)
    OS << counted(Fixes.Fixable, "fix", "fixes") << " could not be written.\n";
  if (R.LeftByWholeProgram == 0U && !Accepted)
    OS << "--fix --whole-program would finish the repair.\n";
  else if (R.LeftByWholeProgram && *R.LeftByWholeProgram > 0)
    OS << "--fix --whole-program would not finish the repair either: it would "
          "leave "
       << *R.LeftByWholeProgram << ".\n";
  else if (Fixes.WholeProgram)
    OS << "--fix --whole-program would fix up to " << Fixes.WholeProgram
       << " more, but not finish the repair.\n";
  writeUnsafe(Fixes, OS);
  if (Fixes.ByHand)
    OS << Fixes.ByHand << " not fixable"
       << (R.Settings.PlacesGuards ? " with a guard"
           : R.Settings.Fixes != FixLevel::WholeProgram
               ? ", even with --whole-program"
               : "")
       << "; " << (Fixes.ByHand == 1 ? "its" : "their")
       << " notes say what to do.\n";
}

/// A patch has no notes, so this is said here too.
static void writeDivisions(const Report &R, llvm::raw_ostream &OS) {
  constexpr size_t MostNamed = 3;
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Lines;
  for (const Finding &F : R.Findings)
    for (const Note &N : F.Notes)
      if (N.Message == WideDivisionNote)
        Lines.insert(relativePath(N.Where.File, R.WorkingDirectory) + ":" +
                     std::to_string(N.Where.Line));
  if (!Lines.empty())
    OS << "The fixes divide in 64 bits on the GPU, which is slower, on "
       << counted(Lines.size(), "line") << ": "
       << printable(llvm::join(Lines.getArrayRef().take_front(MostNamed), ", "))
       << (Lines.size() > MostNamed ? ", ..." : ".") << '\n';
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
    if (R.FixedGroups && countHiddenLeft(R))
      writeFixed(R, T.Fixes, OS, Paint);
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
    writeFixed(R, T.Fixes, OS, Paint);
  else
    writeFixable(R, T.Fixes, OS);
  writeLeftAlone(T.Fixes, OS);
  writeDivisions(R, OS);
}

static void writeBaseline(const Report &R, llvm::raw_ostream &OS) {
  if (!R.Accepted.empty())
    OS << "The baseline accepts " << counted(R.Accepted.size(), "finding")
       << ".\n";
  if (R.StaleEntries)
    OS << "The baseline lists " << counted(R.StaleEntries, "finding")
       << " no longer found; --write-baseline brings it up to date.\n";

  size_t Excused = 0;
  std::set<llvm::StringRef> Newer;
  for (const Finding &F : R.Findings)
    if (!R.isEnforced(F) && !R.isFixed(F)) {
      ++Excused;
      Newer.insert(checkName(F.Kind));
    }
  if (Excused)
    OS << "The baseline is older than " << llvm::join(Newer, " and ") << ", so "
       << counted(Excused, "finding does", "findings do")
       << " not fail the run.\nTo accept such findings, use --write-baseline. "
          "To enforce them, add \"checks\": [\""
       << llvm::join(Newer, "\", \"") << "\"] to the baseline.\n";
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
  if (T.Kernels)
    OS << "Analysed " << T.KernelsAnalysed << " of "
       << counted(T.Kernels, "kernel") << ".\n";
}

void writeTotals(const Report &R, llvm::raw_ostream &OS, Painter Paint,
                 GapStyle Gaps) {
  Totals T(R);
  writeGaps(R, T, OS, Paint, Gaps);
  writeCounts(R, T, OS, Paint);
  for (const std::string &Sentence : describeRuns(R))
    OS << Sentence << '\n';
  writeBaseline(R, OS);
  writeCoverage(R, T, OS);
}

void writeAnswers(const Report &R, llvm::raw_ostream &OS, Painter Paint) {
  if (R.FixedGroups)
    for (auto [Index, Sentence] : llvm::enumerate(describeOutlook(R)))
      OS << (Index ? "" : "\n") << Sentence << '\n';
  for (const Answer &A : listAnswers(R, R.WorkingDirectory)) {
    Style Tone = A.Outcome == Answer::Works     ? Style::Green
                 : A.Outcome == Answer::Unknown ? Style::Yellow
                                                : Style::Red;
    OS << '\n' << Paint(Tone, A.Headline) << '\n';
    for (const std::string &Sentence : A.Details)
      OS << Sentence << '\n';
  }
}

} // namespace alloclint
