// The result of an audit, as every output format sees it.

#ifndef ALLOCLINT_REPORT_REPORT_H
#define ALLOCLINT_REPORT_REPORT_H

#include "analysis/Finding.h"

namespace alloclint {

struct FileCoverage {
  enum Outcome : uint8_t { Complete, Partial, Failed };
  /// Absolute.
  std::string File;
  Outcome Status = Complete;
  unsigned SizeCalls = 0, SizeCallsAnalysed = 0;
  /// Each names a cause and, where there is one, the flag that would help.
  std::vector<std::string> Problems;
};

struct Report {
  /// Paths are shown relative to this directory.
  std::string WorkingDirectory;
  std::vector<Finding> Findings;
  std::vector<FileCoverage> Files;
};

} // namespace alloclint

#endif
