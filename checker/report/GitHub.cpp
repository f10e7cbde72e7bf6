// Workflow commands, which GitHub Actions turns into annotations. It shows only
// the first few of each level, so the highest risks come first.

#include "report/Formats.h"
#include "report/Identity.h"
#include "report/Limits.h"
#include "report/Roots.h"
#include "report/Source.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"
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

static StringRef command(Risk Level) {
  if (Level >= Risk::High)
    return "error";
  return Level == Risk::Medium ? "warning" : "notice";
}

static void writeFinding(const Finding &F, const Limit *L, StringRef Root,
                         SourceIndex &Sources, llvm::raw_ostream &OS) {
  auto Column = [&](const Location &L) {
    const Source *S = Sources.find(L);
    return S ? S->utf16Column(L.Offset) : L.Column;
  };
  const Location &End = endOf(F);
  OS << "::" << command(F.Level)
     << " file=" << property(relativePath(F.Where.File, Root))
     << ",line=" << F.Where.Line << ",endLine=" << End.Line;
  // GitHub refuses columns on an annotation of several lines.
  if (End.Line == F.Where.Line)
    OS << ",col=" << Column(F.Where) << ",endColumn=" << Column(End);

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
  OS << ",title=" << checkName(F.Kind) << "::" << message(Text) << '\n';
}

void renderGitHub(const Report &R, llvm::raw_ostream &OS) {
  std::string Root = repositoryRoot(R);
  SourceIndex Sources(R);
  LimitIndex Limits(R);
  for (const Identified &Item : listFindings(R, Order::Risk))
    writeFinding(*Item.Subject, Limits.find(*Item.Subject), Root, Sources, OS);

  for (const FileCoverage *File : listFiles(R)) {
    if (File->Status == FileCoverage::Complete)
      continue;
    std::string Text = describeCoverage(*File);
    for (const std::string &Problem : File->Problems)
      Text += "\n" + printable(Problem);
    OS << (File->Status == FileCoverage::Failed ? "::error" : "::notice")
       << " file=" << property(relativePath(File->File, Root))
       << ",title=alloclint::" << message(Text) << '\n';
  }
}

} // namespace alloclint
