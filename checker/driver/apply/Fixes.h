// Carries out the fixes of a report: on disk, or as a patch.
//
// A fix group is applied in all of its files or in none. Which fixes may be
// made at all (under the given paths, adding no error) is for link()'s veto.

#ifndef ALLOCLINT_DRIVER_APPLY_FIXES_H
#define ALLOCLINT_DRIVER_APPLY_FIXES_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace alloclint {

struct FixOutcome {
  std::set<unsigned> Groups;
  /// The files that changed, or would. Absolute and sorted.
  std::vector<std::string> Files;
  /// One printable line for each file that was skipped, with the cause.
  std::vector<std::string> Problems;
};

/// Why File cannot be rewritten, such as "it is read-only". Ask in link()'s
/// veto, so that the fixes that depend on this one are withheld with it.
std::optional<std::string> whyNotWritable(llvm::StringRef File);

/// Rewrites the files of R.Findings' edits. A file is skipped if it is absent
/// from R.Sources or differs from the text there. Signals that would end the
/// program wait until the files are consistent and no temporary one is left.
FixOutcome writeFixes(const Report &R);

/// Prints the same edits as a patch for `git apply` or `patch -p1` in
/// R.WorkingDirectory. If the files lie outside it, the first line says where.
FixOutcome printPatch(const Report &R, llvm::raw_ostream &OS);

} // namespace alloclint

#endif
