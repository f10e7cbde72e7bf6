#include "report/Diff.h"
#include "llvm/ADT/STLExtras.h"

namespace alloclint {

using llvm::ArrayRef;
using llvm::StringRef;

EditsByFile editsByFile(ArrayRef<Edit> Edits) {
  // An insertion goes before a replacement that starts at the same place, and
  // insertions at one place keep their order.
  std::multimap<std::pair<unsigned, unsigned>, const Edit *> Sorted;
  for (const Edit &E : Edits)
    Sorted.emplace(std::pair(E.Offset, E.Length), &E);
  EditsByFile Files;
  for (const auto &[Range, E] : Sorted)
    Files[E->File].push_back(*E);
  return Files;
}

EditsByFile editsByFile(ArrayRef<Finding> Findings) {
  std::vector<Edit> All;
  for (const Finding &F : Findings)
    llvm::append_range(All, F.Edits);
  return editsByFile(All);
}

std::vector<LineChange> changedLines(StringRef Text, ArrayRef<Edit> Edits,
                                     StringRef LineEnds) {
  auto LineStart = [&](size_t Offset) {
    return Text.take_front(Offset).find_last_of(LineEnds) + 1;
  };
  auto NextLine = [&](size_t Offset) {
    size_t End = Text.find_first_of(LineEnds, Offset);
    return End == StringRef::npos ? Text.size() : End + 1;
  };
  std::vector<LineChange> Changes;
  for (size_t Copied = 0; !Edits.empty();) {
    size_t Start = Copied = std::max(Copied, LineStart(Edits.front().Offset));
    size_t End = 0;
    std::string New;
    do {
      const Edit &E = Edits.front();
      if (E.Offset < Copied || size_t{E.Offset} + E.Length > Text.size())
        return {};
      New += Text.slice(Copied, E.Offset);
      New += E.Text;
      Copied = E.Offset + E.Length;
      if (Copied >= End)
        End = NextLine(Copied);
      Edits = Edits.drop_front();
    } while (!Edits.empty() &&
             (Edits.front().Offset < End || End == Text.size()));
    New += Text.slice(Copied, End);
    Copied = End;
    if (StringRef Old = Text.slice(Start, End); Old != New)
      Changes.push_back({static_cast<unsigned>(Start), Old, std::move(New)});
  }
  return Changes;
}

/// The lengths of the start and the end that A and B share, in whole words.
static std::pair<size_t, size_t> sharedEnds(StringRef A, StringRef B) {
  size_t Limit = std::min(A.size(), B.size()), Head = 0, Tail = 0;
  while (Head < Limit && A[Head] == B[Head])
    ++Head;
  while (Head > 0 && isWordByte(A[Head - 1]))
    --Head;
  while (Head + Tail < Limit &&
         A.drop_back(Tail).back() == B.drop_back(Tail).back())
    ++Tail;
  auto SplitsWord = [&](StringRef Text) {
    return Tail < Text.size() && isWordByte(Text.drop_back(Tail).back()) &&
           isWordByte(Text.take_back(Tail).front());
  };
  while (Tail > 0 && (SplitsWord(A) || SplitsWord(B)))
    --Tail;
  return {Head, Tail};
}

static std::vector<Excerpt> showLines(StringRef Text, size_t Head,
                                      size_t Tail) {
  Source Lines(Text);
  std::vector<Excerpt> Shown;
  for (unsigned Line = 1; Line <= Lines.lineCount(); ++Line)
    Shown.push_back(Lines.excerpt(Line, Head, Text.size() - Tail));
  return Shown;
}

std::map<unsigned, std::vector<ShownChange>> showFixes(const Report &R,
                                                       SourceIndex &Sources) {
  std::map<unsigned, std::vector<ShownChange>> Fixes;
  for (const Finding &F : R.Findings) {
    if (!F.FixGroup)
      continue;
    std::vector<ShownChange> &Shown = Fixes[*F.FixGroup];
    for (const auto &[File, Edits] : editsByFile(F.Edits)) {
      const Source *S = Sources.find(File);
      if (!S)
        continue;
      for (const LineChange &C : changedLines(S->text(), Edits, "\r\n")) {
        auto [Head, Tail] = sharedEnds(C.Old, C.New);
        Shown.push_back({File, S->lineAt(C.Offset),
                         showLines(C.Old, Head, Tail),
                         showLines(C.New, Head, Tail)});
      }
    }
  }
  return Fixes;
}

} // namespace alloclint
