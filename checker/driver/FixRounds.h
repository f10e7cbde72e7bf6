// Joins the fixes of several rounds into one set of edits to the original text.
//
// A repaired size can turn an index into a finding, or a widened value can be
// cut short somewhere new. So the audit links the edited text again, and fixes
// that too, until nothing more can be fixed. No file is written meanwhile.

#ifndef ALLOCLINT_DRIVER_FIXROUNDS_H
#define ALLOCLINT_DRIVER_FIXROUNDS_H

#include "report/Report.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/IntEqClasses.h"
#include <map>

namespace alloclint {

class FixRounds {
public:
  /// Takes the fixable findings of a report on the text so far. Its Sources
  /// must have every file that they edit.
  void add(const Report &Round);

  /// Formats the changed lines in a last round, and returns its edits.
  std::vector<Edit> format(const std::string &Root);

  /// Gives the first round's report the findings and edits of the later ones.
  void mergeInto(Report &First) const;

  /// Places a finding of the latest text in the original one.
  void moveToOriginal(Finding &F) const;

private:
  /// A changed stretch of an original file, and the group that changed it.
  struct Change {
    Edit Whole;
    unsigned Group;
  };
  struct History {
    std::string Original;
    /// Sorted. None overlaps another.
    std::vector<Change> Changes;
  };

  void compose(History &File, llvm::StringRef Current, std::vector<Change> New);
  void moveToOriginal(Location &Where) const;

  std::map<std::string, History> Files;
  /// The groups of all rounds. Those whose edits touch are one.
  llvm::IntEqClasses Groups;
  unsigned GroupCount = 0, Rounds = 0;
  /// The fixable findings of the later rounds, placed in the original text.
  std::vector<Finding> Later;
};

/// After the fixes of R are written: replaces the findings that had none with
/// those of Left, the report on the fixed text.
void reportWhatIsLeft(Report &R, Report Left);

} // namespace alloclint

#endif
