// The file of accepted findings that lets a project fail on new ones only.
//
// An entry names a file, a function, an expression and how often it occurs. It
// has no line number and no absolute path, so it survives moved lines,
// reformatting and another checkout, while one more copy of the bug is new.

#ifndef ALLOCLINT_REPORT_BASELINE_H
#define ALLOCLINT_REPORT_BASELINE_H

#include "report/Identity.h"
#include "llvm/Support/Error.h"
#include <map>

namespace alloclint {

class Baseline {
public:
  /// The error names the file and says whether it is unreadable, damaged or
  /// from a newer alloclint.
  static llvm::Expected<Baseline> read(llvm::StringRef Path);

  /// The text of a baseline that accepts R.Findings and R.Accepted.
  static std::string format(const Report &R);

  /// Moves the findings that it accepts to R.Accepted, and sets R.StaleEntries
  /// and R.Unenforced. A fix group that keeps a finding in R.Findings keeps its
  /// edits there.
  void apply(Report &R) const;

private:
  /// The directory that the entries' files are named from in this run.
  std::string findRoot(const Report &R) const;

  /// Where the baseline itself lies.
  std::string Directory;
  std::map<Identity, uint64_t> Counts;
  /// The checks that did not exist when it was written.
  std::set<Check> NewerChecks;
};

} // namespace alloclint

#endif
