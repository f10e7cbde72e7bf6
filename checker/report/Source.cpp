#include "report/Source.h"
#include "support/Printable.h"
#include "support/Utf8.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace alloclint {

using llvm::StringRef;

bool isWordByte(char C) {
  return llvm::isAlnum(C) || C == '_' || !llvm::isASCII(C);
}

/// Moves back to the start of a UTF-8 sequence.
static size_t characterStart(StringRef Text, size_t Offset) {
  for (int I = 0; I < 3 && Offset > 0 && Offset < Text.size() &&
                  (Text[Offset] & 0xC0) == 0x80;
       ++I)
    --Offset;
  return Offset;
}

Excerpt excerptOf(StringRef Line, size_t Begin, size_t End) {
  // Generated code can have lines of megabytes.
  constexpr size_t LongLine = 240, Margin = 60;
  Begin = std::min(Begin, Line.size());
  End = std::clamp(End, Begin, Line.size());
  size_t From = 0, To = Line.size();
  if (Line.size() > LongLine) {
    From = characterStart(Line, Begin - std::min(Begin, Margin));
    To = characterStart(Line, std::min(To, From + LongLine));
    End = std::min(End, To);
  }
  return {(From ? "..." : "") + printable(Line.slice(From, Begin)),
          printable(Line.slice(Begin, End)),
          printable(Line.slice(End, To)) + (To < Line.size() ? "..." : "")};
}

Source::Source(StringRef Text) : Text(Text) {
  Starts.push_back(Text.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0);
  const char *Bytes = Text.data();
  for (size_t I = 0, Size = Text.size(); I < Size; ++I)
    if (Bytes[I] == '\n' ||
        (Bytes[I] == '\r' && (I + 1 == Size || Bytes[I + 1] != '\n')))
      Starts.push_back(I + 1);
}

unsigned Source::lineCount() const {
  return Starts.size() - (Starts.size() > 1 && Starts.back() == Text.size());
}

unsigned Source::lineAt(unsigned Offset) const {
  return std::max<unsigned>(1,
                            llvm::upper_bound(Starts, Offset) - Starts.begin());
}

StringRef Source::line(unsigned Line) const {
  size_t End = Line < Starts.size() ? Starts[Line] : Text.size();
  return Text.slice(lineStart(Line), End).rtrim("\r\n");
}

unsigned Source::utf16Column(unsigned Offset) const {
  return 1 + toUtf16(Text.slice(lineStart(lineAt(Offset)), Offset)).size();
}

unsigned Source::wordEnd(unsigned Offset) const {
  StringRef Rest = Text.substr(Offset);
  return Offset +
         std::max(Rest.take_front().size(), Rest.take_while(isWordByte).size());
}

Excerpt Source::excerpt(unsigned Line, unsigned Begin, unsigned End) const {
  unsigned Start = lineStart(Line);
  StringRef Bytes = line(Line);
  if (End < Start || Begin > Start + Bytes.size())
    return excerptOf(Bytes, 0, 0);
  // A range that began on an earlier line does not mark the indentation.
  size_t From = Begin < Start ? Bytes.find_first_not_of(" \t") : Begin - Start;
  return excerptOf(Bytes, From, End - Start);
}

const Source *SourceIndex::find(StringRef File, bool AfterFix) {
  const SourceTexts &Texts = AfterFix ? R.FixedSources : R.Sources;
  auto Text = Texts.find(File);
  if (Text == Texts.end())
    return nullptr;
  return &(AfterFix ? IndexedAfterFix : Indexed)
              .try_emplace(File, Text->second)
              .first->second;
}

const Source *SourceIndex::find(const Location &Where) {
  const Source *S = find(Where.File, Where.IsAfterFix);
  return S && Where.Line && Where.Offset <= S->text().size() ? S : nullptr;
}

const Location &endOf(const Finding &F) {
  bool Usable = F.End.File == F.Where.File && F.End.Offset > F.Where.Offset;
  return Usable ? F.End : F.Where;
}

} // namespace alloclint
