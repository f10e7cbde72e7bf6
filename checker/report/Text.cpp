// The report for a terminal, in the form of compiler warnings so that editors
// can jump to each place.

#include "report/Color.h"
#include "report/Diff.h"
#include "report/Formats.h"
#include "report/Identity.h"
#include "report/Limits.h"
#include "report/Render.h"
#include "report/TextParts.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Utf8.h"
#include "support/Words.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Unicode.h"

namespace alloclint {

/// Replaces tabs, and advances Column by the width that Text has on screen.
static std::string layOut(llvm::StringRef Text, size_t &Column) {
  constexpr size_t TabStop = 8;
  std::string Shown;
  while (!Text.empty()) {
    llvm::StringRef C = takeCharacter(Text).Bytes;
    size_t Width = 1;
    if (C == "\t") {
      Width = TabStop - Column % TabStop;
      Shown.append(Width, ' ');
    } else {
      if (C.size() > 1)
        Width = std::max(0, llvm::sys::unicode::columnWidthUTF8(C));
      Shown += C;
    }
    Column += Width;
  }
  return Shown;
}

namespace {
class TextWriter {
public:
  TextWriter(const Report &R, llvm::raw_ostream &OS, bool Color)
      : R(R), OS(OS), Paint{Color}, Sources(R), Fixes(showFixes(R, Sources)) {}

  void write(const Finding &F) {
    OS << place(F.Where) << Paint(styleOf(F.Level), "warning: ")
       << Paint(Style::Bold, printable(F.Message)) << " [" << checkName(F.Kind)
       << "]\n";
    writeExcerpt(F.Where, endOf(F).Offset, styleOf(F.Level));
    if (F.FixGroup)
      writeFix(F, Fixes[*F.FixGroup]);
    const Location *Last = &F.Where;
    BriefNotes Notes(F);
    for (const Note &N : llvm::make_pointee_range(Notes.Shown)) {
      OS << place(N.Where) << Paint(Style::Dim, "note: ")
         << printable(N.Message) << '\n';
      if (N.Where.File != Last->File || N.Where.Line != Last->Line)
        writeExcerpt(N.Where, N.Where.Offset, Style::Bold);
      Last = &N.Where;
    }
    if (!Notes.Rest.empty())
      OS << Paint(Style::Dim, Notes.Rest) << '\n';
    if (!F.Reason.empty())
      OS << Paint(Style::Dim, describeReason(F)) << '\n';

    OS << '\n';
  }

private:
  std::string name(llvm::StringRef File) const {
    return printable(relativePath(File, R.WorkingDirectory));
  }

  std::string place(const Location &L) const {
    if (L.File.empty())
      return "";
    return Paint(Style::Bold, name(L.File) + ":" + std::to_string(L.Line) +
                                  ":" + std::to_string(L.Column) + ": ");
  }

  void writeRow(std::string Label, const std::string &Text) {
    constexpr size_t Gutter = 6;
    Label.insert(0, Gutter - std::min(Gutter, Label.size()), ' ');
    OS << Paint(Style::Dim, Label + " |") << ' ' << Text << '\n';
  }

  /// Returns the columns at which the marked part starts and ends.
  std::pair<size_t, size_t> writeCode(const std::string &Label,
                                      const Excerpt &E, Style Mark) {
    size_t Column = 0;
    std::string Text = layOut(E.Before, Column);
    size_t Begin = Column;
    Text += Paint(Mark, layOut(E.Marked, Column));
    size_t End = Column;
    writeRow(Label, Text + layOut(E.After, Column));
    return {Begin, End};
  }

  void writeExcerpt(const Location &Where, unsigned EndOffset, Style Mark) {
    constexpr unsigned MaxLines = 5;
    const Source *S = Sources.find(Where);
    if (!S)
      return;
    unsigned First = S->lineAt(Where.Offset);
    unsigned Last = std::min(S->lineAt(EndOffset), First + MaxLines - 1);
    for (unsigned Line = First; Line <= Last; ++Line) {
      auto [Begin, End] =
          writeCode(std::to_string(Line),
                    S->excerpt(Line, Where.Offset, EndOffset), Mark);
      std::string Underline(End - Begin, '~');
      if (Line == First)
        Underline.replace(0, 1, "^");
      if (!Underline.empty())
        writeRow("", std::string(Begin, ' ') + Paint(Mark, Underline));
    }
  }

  /// Shows the finding's own lines as fixed, and below the finding that holds
  /// the edits, the group's other lines too.
  void writeFix(const Finding &F, llvm::ArrayRef<ShownChange> Changes) {
    constexpr unsigned MaxElsewhere = 4;
    std::string Label = R.isFixed(F) ? "fixed" : "fix";
    std::vector<const ShownChange *> Elsewhere;
    for (const ShownChange &C : Changes) {
      if (C.File == F.Where.File && C.Line <= endOf(F).Line &&
          F.Where.Line < C.Line + C.Old.size())
        for (const Excerpt &Line : C.New)
          writeCode(Label, Line, Style::Green);
      else if (!F.Edits.empty())
        Elsewhere.push_back(&C);
    }
    for (const ShownChange *C :
         llvm::ArrayRef(Elsewhere).take_front(MaxElsewhere))
      for (auto [Index, Line] : llvm::enumerate(C->New)) {
        std::string Place =
            C->File == F.Where.File ? "line " : name(C->File) + ":";
        writeCode(Label,
                  {Line.Before, Line.Marked,
                   Line.After + "  (" + Place +
                       std::to_string(C->Line + Index) + ")"},
                  Style::Green);
      }
    if (Elsewhere.size() > MaxElsewhere)
      writeRow(Label, "... and " +
                          std::to_string(Elsewhere.size() - MaxElsewhere) +
                          " more");
  }

  const Report &R;
  llvm::raw_ostream &OS;
  Painter Paint;
  SourceIndex Sources;
  std::map<unsigned, std::vector<ShownChange>> Fixes;
};
} // namespace

/// For a terminal, each limit heads its findings. A long report shows only the
/// first of them.
static void writeFindings(const Report &R, llvm::raw_ostream &OS,
                          TextStyle How) {
  constexpr size_t MostInShortReport = 10;
  const Painter Paint{How.Color};
  TextWriter Writer(R, OS, How.Color);
  llvm::DenseSet<const Finding *> Grouped;
  size_t Shown = 0;
  for (const ShownProgram &P :
       How.Brief ? listLimits(R) : std::vector<ShownProgram>())
    for (const ShownLimit &L : P.Limits) {
      OS << Paint(Style::Bold,
                  "== " + describeLimit(*L.Subject, R.WorkingDirectory))
         << "\n\n";
      Grouped.insert(L.Findings.begin(), L.Findings.end());
      const size_t Count =
          R.Findings.size() > MostInShortReport ? 1 : L.Findings.size();
      for (const Finding *F : llvm::ArrayRef(L.Findings).take_front(Count))
        Writer.write(*F);
      Shown += Count;
      if (Count < L.Findings.size())
        OS << Paint(Style::Dim,
                    "... and " +
                        counted(L.Findings.size() - Count, "more finding") +
                        " with this limit")
           << "\n\n";
    }
  const char *Heading = Grouped.empty() ? "" : "== With no limit\n\n";
  for (const Identified &Item : listFindings(R, Order::Risk))
    if (!Grouped.contains(Item.Subject)) {
      OS << std::exchange(Heading, "");
      Writer.write(*Item.Subject);
      ++Shown;
    }
  if (Shown < R.Findings.size())
    OS << "One finding of each limit is shown, " << Shown << " of "
       << R.Findings.size() << "; --all shows every one.\n\n";
}

void renderText(const Report &R, llvm::raw_ostream &OS, TextStyle How) {
  Painter Paint{How.Color};
  if (How.LimitsOnly)
    writeAllLimits(R, OS, Paint);
  else
    writeFindings(R, OS, How);
  writeTotals(R, OS, Paint,
              How.LimitsOnly ? GapStyle::Counted : GapStyle::Listed);
  if (!How.LimitsOnly)
    writeFirstLimits(R, OS, Paint);
  writeAnswers(R, OS, Paint);
}

void renderSummary(const Report &R, llvm::raw_ostream &OS, bool Color) {
  writeTotals(R, OS, Painter{Color});
  writeAnswers(R, OS, Painter{Color});
}

} // namespace alloclint
