// The result of an audit, as every output format sees it.

#ifndef ALLOCLINT_REPORT_REPORT_H
#define ALLOCLINT_REPORT_REPORT_H

#include "ir/Limit.h"
#include "ir/Options.h"
#include "llvm/ADT/StringMap.h"
#include <set>

namespace alloclint {

struct FileCoverage {
  enum Outcome : uint8_t { Complete, Partial, Failed };
  /// Absolute.
  std::string File;
  Outcome Status = Complete;
  unsigned SizeCalls = 0, SizeCallsAnalysed = 0;
  /// Each names a cause and, where there is one, the flag that would help.
  std::vector<std::string> Problems;
  /// Definitions of __global__ functions. They have no bearing on Status.
  unsigned Kernels = 0, KernelsAnalysed = 0;
};

/// "complete", "partial" or "failed".
llvm::StringRef outcomeName(FileCoverage::Outcome O);

/// The bytes of files as they were analysed, by absolute path.
using SourceTexts = llvm::StringMap<std::string>;

/// Every path is absolute, with symbolic links resolved.
struct Report {
  /// Paths are shown relative to this directory.
  std::string WorkingDirectory;
  /// The files and directories that the user asked to audit.
  std::vector<std::string> Paths;
  /// As link() orders them. Each format sorts for itself.
  std::vector<Finding> Findings;
  /// The ledger's entries that are left, and that are not among the findings.
  std::vector<CitedEntry> Entries;
  /// A limit is shown only if it is proved, or one of Findings names it.
  std::vector<Limit> Limits;
  std::vector<ProgramSummary> Programs;
  std::vector<UnknownName> UnknownNames;
  /// Runs have ranked the findings.
  bool FollowsRuns = false;
  /// The assumptions, device memory and fix level of the run.
  Options Settings;
  std::vector<FileCoverage> Files;
  /// For excerpts and fixes. A finding in a file that is absent has neither.
  SourceTexts Sources;
  /// The files that --fix has rewritten, for the findings that are left.
  SourceTexts FixedSources;

  /// Findings that a baseline accepts. They are counted, not shown.
  std::vector<Finding> Accepted;
  /// Baseline entries for fully analysed files that no finding matches.
  unsigned StaleEntries = 0;
  /// The checks that are newer than the baseline.
  std::set<Check> Unenforced;
  /// The fix groups that were written to disk, if --fix was given.
  std::optional<std::set<unsigned>> FixedGroups;
  /// After a plain --fix: how many findings a trial of --whole-program left.
  std::optional<size_t> LeftByWholeProgram;

  bool isFixed(const Finding &F) const {
    return FixedGroups && F.FixGroup && FixedGroups->count(*F.FixGroup);
  }
  /// Whether F fails the run if its risk is high enough.
  bool isEnforced(const Finding &F) const { return !Unenforced.count(F.Kind); }
};

/// Reads into R.Sources each file that a finding, note or edit names and that
/// is not there yet. Call it before any file is rewritten. The caller erases
/// the texts that are not the ones it analysed.
void loadSources(Report &R);

} // namespace alloclint

#endif
