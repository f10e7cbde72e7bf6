// Turns edits into the lines that they remove and add.

#ifndef ALLOCLINT_REPORT_DIFF_H
#define ALLOCLINT_REPORT_DIFF_H

#include "report/Source.h"
#include "llvm/ADT/ArrayRef.h"
#include <map>

namespace alloclint {

/// Each file's edits, sorted by offset.
using EditsByFile = std::map<std::string, std::vector<Edit>>;

EditsByFile editsByFile(llvm::ArrayRef<Edit> Edits);
EditsByFile editsByFile(llvm::ArrayRef<Finding> Findings);

/// Whole lines and what replaces them, line ends included.
struct LineChange {
  /// Where Old starts in the file.
  unsigned Offset = 0;
  llvm::StringRef Old;
  std::string New;
};

/// Takes the sorted edits of one file; returns nothing if they overlap or pass
/// its end. Each of LineEnds' characters ends a line.
std::vector<LineChange> changedLines(llvm::StringRef Text,
                                     llvm::ArrayRef<Edit> Edits,
                                     llvm::StringRef LineEnds);

/// A change as a person reads it, with the part that differs marked.
struct ShownChange {
  std::string File;
  unsigned Line = 0;
  std::vector<Excerpt> Old, New;
};

/// The changes of each fix group of R.Findings.
std::map<unsigned, std::vector<ShownChange>> showFixes(const Report &R,
                                                       SourceIndex &Sources);

} // namespace alloclint

#endif
