// Workflow commands, which GitHub Actions turns into annotations. It shows only
// ten of each level for a step, so the most important come first. The rest are
// counted, and left to the log.

#include "report/Formats.h"
#include "report/Identity.h"
#include "report/Limits.h"
#include "report/Roots.h"
#include "report/Source.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/StringExtras.h"

namespace alloclint {

using llvm::StringRef;

/// The runner decodes just the characters in Special; the rest reach the log.
static std::string escape(StringRef Text, StringRef Special) {
  std::string Escaped;
  while (true) {
    size_t Next = Text.find_first_of(Special);
    Escaped += printable(Text.take_front(Next));
    if (Next == StringRef::npos)
      return Escaped;
    Escaped += "%" + llvm::toHex(Text.substr(Next, 1));
    Text = Text.drop_front(Next + 1);
  }
}

static std::string property(StringRef Text) { return escape(Text, "%\r\n:,"); }
static std::string message(StringRef Text) { return escape(Text, "%\r\n"); }

namespace {
struct Annotation {
  enum Level : uint8_t { Error, Warning, Notice } Kind;
  std::string File;
  /// 0 for a whole file.
  unsigned Line;
  /// The properties after the file's, escaped.
  std::string Properties;
  std::string Text;
};
} // namespace

static constexpr llvm::StringLiteral Commands[] = {"error", "warning",
                                                   "notice"};

static Annotation::Level levelOf(Risk Level) {
  if (Level >= Risk::High)
    return Annotation::Error;
  return Level == Risk::Medium ? Annotation::Warning : Annotation::Notice;
}

static Annotation annotate(const Finding &F, const Limit *L, StringRef Root,
                           SourceIndex &Sources) {
  auto Column = [&](const Location &L) {
    const Source *S = Sources.find(L);
    return S ? S->utf16Column(L.Offset) : L.Column;
  };
  const Location &End = endOf(F);
  std::string Properties;
  llvm::raw_string_ostream OS(Properties);
  OS << ",line=" << F.Where.Line << ",endLine=" << End.Line;
  // GitHub refuses columns on an annotation of several lines.
  if (End.Line == F.Where.Line)
    OS << ",col=" << Column(F.Where) << ",endColumn=" << Column(End);
  OS << ",title=" << checkName(F.Kind);

  std::string Text = printable(F.Message);
  BriefNotes Notes(F);
  for (const Note &N : llvm::make_pointee_range(Notes.Shown))
    Text += "\n" + printable(relativePath(N.Where.File, Root) + ":" +
                             std::to_string(N.Where.Line) + ": " + N.Message);
  if (!Notes.Rest.empty())
    Text += "\n" + Notes.Rest;
  if (!F.Reason.empty())
    Text += "\n" + describeReason(F);
  if (L)
    Text += "\n" + describeLimit(*L, Root);
  return {levelOf(F.Level), relativePath(F.Where.File, Root), F.Where.Line,
          Properties, Text};
}

/// A file that could not be analysed may hide anything, so it comes first. No
/// baseline accepts a partial one, so those must not crowd out new findings.
static std::vector<Annotation> annotate(const Report &R) {
  std::string Root = repositoryRoot(R);
  std::vector<Annotation> All;
  auto AddFiles = [&](FileCoverage::Outcome Status, Annotation::Level Kind) {
    for (const FileCoverage *File : listFiles(R)) {
      if (File->Status != Status)
        continue;
      std::string Text = describeCoverage(*File);
      for (const std::string &Problem : File->Problems)
        Text += "\n" + printable(Problem);
      All.push_back(
          {Kind, relativePath(File->File, Root), 0, ",title=alloclint", Text});
    }
  };
  AddFiles(FileCoverage::Failed, Annotation::Error);
  SourceIndex Sources(R);
  LimitIndex Limits(R);
  for (const Identified &Item : listFindings(R, Order::Risk))
    All.push_back(
        annotate(*Item.Subject, Limits.find(*Item.Subject), Root, Sources));
  AddFiles(FileCoverage::Partial, Annotation::Notice);
  return All;
}

/// The runner finds a command after "::" at a line's start, or "##[" anywhere.
static void writeToLog(const Annotation &A, llvm::raw_ostream &OS) {
  const std::string Line =
      printable(A.File) + (A.Line ? ":" + std::to_string(A.Line) : "") + ": " +
      Commands[A.Kind].str() + ": " + StringRef(A.Text).split('\n').first.str();
  OS << "- " << llvm::join(llvm::split(Line, "##["), "## [") << '\n';
}

void renderGitHub(const Report &R, llvm::raw_ostream &OS) {
  constexpr ptrdiff_t MaxOfLevel = 10;
  const std::vector<Annotation> All = annotate(R);
  std::array<ptrdiff_t, std::size(Commands)> Wanted{}, Room;
  for (const Annotation &A : All)
    ++Wanted[A.Kind];
  Room.fill(MaxOfLevel);
  // The count of the rest is a notice itself.
  if (*llvm::max_element(Wanted) > MaxOfLevel)
    --Room[Annotation::Notice];

  std::vector<const Annotation *> Rest;
  for (const Annotation &A : All)
    if (Room[A.Kind]-- > 0)
      OS << "::" << Commands[A.Kind] << " file=" << property(A.File)
         << A.Properties << "::" << message(A.Text) << '\n';
    else
      Rest.push_back(&A);
  if (Rest.empty())
    return;
  OS << "::notice title=alloclint::The log lists " << Rest.size()
     << " more than GitHub shows: ";
  llvm::ListSeparator Comma;
  for (auto [Command, Left] : llvm::zip_equal(Commands, Room))
    if (Left < 0)
      OS << Comma << counted(-Left, Command);
  OS << '\n';
  for (const Annotation *A : Rest)
    writeToLog(*A, OS);
}

} // namespace alloclint
