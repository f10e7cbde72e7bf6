// Finds lines, columns and excerpts in the text of a report's files.

#ifndef ALLOCLINT_REPORT_SOURCE_H
#define ALLOCLINT_REPORT_SOURCE_H

#include "report/Report.h"

namespace alloclint {

/// Whether C can be part of an identifier or a number.
bool isWordByte(char C);

/// One line in printable form, cut down around its marked part if it is long.
struct Excerpt {
  std::string Before, Marked, After;
};

/// Marks the bytes of Line from Begin to End, which may lie past its end.
Excerpt excerptOf(llvm::StringRef Line, size_t Begin, size_t End);

/// Lines start at 1 and end at LF, CRLF or CR, as they do for the compiler.
class Source {
public:
  explicit Source(llvm::StringRef Text);

  llvm::StringRef text() const { return Text; }
  unsigned lineCount() const;
  unsigned lineAt(unsigned Offset) const;
  /// The first line starts after the byte order mark.
  unsigned lineStart(unsigned Line) const { return Starts[Line - 1]; }
  /// Without its line end.
  llvm::StringRef line(unsigned Line) const;
  /// Starts at 1 and counts UTF-16 code units, as editors and SARIF do.
  unsigned utf16Column(unsigned Offset) const;
  /// The end of the word at Offset, or of the character if it starts none.
  unsigned wordEnd(unsigned Offset) const;
  /// Marks what Line holds of the file's bytes from Begin to End.
  Excerpt excerpt(unsigned Line, unsigned Begin, unsigned End) const;

private:
  llvm::StringRef Text;
  std::vector<unsigned> Starts;
};

/// Indexes each file when it is first asked for.
class SourceIndex {
public:
  explicit SourceIndex(const Report &R) : R(R) {}

  /// Null if the report lacks the text.
  const Source *find(llvm::StringRef File, bool AfterFix = false);
  /// Null also if the text has no such place.
  const Source *find(const Location &Where);

private:
  const Report &R;
  llvm::StringMap<Source> Indexed, IndexedAfterFix;
};

/// Where F's marked range ends: at F.Where if it has none in the same file.
const Location &endOf(const Finding &F);

} // namespace alloclint

#endif
