// The fixes as a unified diff, byte for byte.
//
// There is no "diff --git" line: with one, `git apply` takes names from the top
// of the repository and silently skips them when it runs in a subdirectory.

#include "driver/apply/Plan.h"
#include "report/Roots.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"

namespace alloclint {

using llvm::StringRef;

static constexpr unsigned ContextLines = 3;

/// Writes a name as both Git and GNU patch read it.
static void writeName(llvm::raw_ostream &OS, StringRef Name) {
  if (printable(Name) == Name &&
      Name.find_first_of("\t\"\\") == StringRef::npos && !Name.ends_with(" ")) {
    OS << Name << (Name.contains(' ') ? "\t\n" : "\n");
    return;
  }
  OS << '"';
  for (unsigned char C : Name)
    if (C < ' ' || C > '~')
      OS << llvm::format("\\%03o", C);
    else
      OS << (C == '"' || C == '\\' ? "\\" : "") << C;
  OS << "\"\n";
}

/// Removes and returns the first Count lines of Text.
static StringRef takeLines(StringRef &Text, unsigned Count) {
  size_t End = 0;
  for (; Count > 0 && End < Text.size(); --Count)
    End = std::min(Text.find('\n', End), Text.size() - 1) + 1;
  StringRef Lines = Text.take_front(End);
  Text = Text.drop_front(End);
  return Lines;
}

namespace {
struct Hunk {
  void add(char Sign, StringRef Lines) {
    while (!Lines.empty()) {
      StringRef Line = takeLines(Lines, 1);
      Body += Sign;
      Body += Line;
      if (!Line.ends_with("\n"))
        Body += "\n\\ No newline at end of file\n";
      OldCount += Sign != '+';
      NewCount += Sign != '-';
    }
  }

  std::string Body;
  size_t OldCount = 0, NewCount = 0;
};
} // namespace

static void writeHunks(llvm::raw_ostream &OS, StringRef Text,
                       llvm::ArrayRef<LineChange> Changes) {
  StringRef Rest = Text;
  auto Gap = [&] {
    return Text.slice(Text.size() - Rest.size(), Changes.front().Offset);
  };
  size_t OldLine = 1, NewLine = 1;
  while (!Changes.empty()) {
    size_t Between = Gap().count('\n');
    size_t Unshown = Between - std::min<size_t>(Between, ContextLines);
    takeLines(Rest, Unshown);
    OldLine += Unshown;
    NewLine += Unshown;

    Hunk H;
    do {
      const LineChange &C = Changes.front();
      H.add(' ', Gap());
      // A guard goes before a line that stays as it is.
      StringRef Added = C.New;
      const bool Stays = Added.consume_back(C.Old) && Added.ends_with("\n");
      H.add('-', Stays ? "" : C.Old);
      H.add('+', Stays ? Added : C.New);
      H.add(' ', Stays ? C.Old : "");
      Rest = Text.drop_front(C.Offset + C.Old.size());
      Changes = Changes.drop_front();
    } while (!Changes.empty() && Gap().count('\n') <= size_t{2} * ContextLines);
    H.add(' ', takeLines(Rest, ContextLines));

    OS << "@@ -" << OldLine << ',' << H.OldCount << " +" << NewLine << ','
       << H.NewCount << " @@\n"
       << H.Body;
    OldLine += H.OldCount;
    NewLine += H.NewCount;
  }
}

FixOutcome printPatch(const Report &R, llvm::raw_ostream &OS) {
  FixPlan Plan(R);
  EditsByFile Files = Plan.edits();
  // Neither tool accepts ".." in a name.
  std::string Root = projectRoot(R);
  for (const auto &[File, Edits] : Files)
    while (!isWithin(File, Root))
      Root = llvm::sys::path::parent_path(Root).str();
  if (!Files.empty() && Root != R.WorkingDirectory)
    OS << "# Apply this patch in " << printable(Root) << '\n';

  for (const auto &[File, Edits] : Files) {
    StringRef Text = Plan.original(File);
    std::vector<LineChange> Changes = changedLines(Text, Edits, "\n");
    if (Changes.empty())
      continue;
    std::string Name = relativePath(File, Root);
    writeName(OS << "--- ", "a/" + Name);
    writeName(OS << "+++ ", "b/" + Name);
    writeHunks(OS, Text, Changes);
  }
  return Plan.outcome();
}

} // namespace alloclint
