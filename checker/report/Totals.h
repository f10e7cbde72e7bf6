// The counts that summarise a report.

#ifndef ALLOCLINT_REPORT_TOTALS_H
#define ALLOCLINT_REPORT_TOTALS_H

#include "report/Report.h"

namespace alloclint {

inline constexpr std::array<Risk, 4> RisksDescending = {
    Risk::Certain, Risk::High, Risk::Medium, Risk::Low};

/// What can be done about some findings. Each counts once.
struct FixCounts {
  void add(const Report &R, const Finding &F);
  size_t left() const {
    return Fixable + WholeProgram + Unsafe + ByHand + LeftAlone;
  }

  size_t Fixed = 0;
  /// It has a fix that this run has not written.
  size_t Fixable = 0;
  /// It would have one with --whole-program.
  size_t WholeProgram = 0;
  /// It would have one with --unsafe-fixes.
  size_t Unsafe = 0;
  size_t ByHand = 0;
  /// See Finding::IsLeftAlone.
  size_t LeftAlone = 0;
};

struct Totals {
  explicit Totals(const Report &R);

  size_t at(Risk Level) const { return ByRisk[static_cast<size_t>(Level)]; }
  /// Whether the absence of a finding means anything for all of the code.
  bool complete() const {
    return !Files[FileCoverage::Partial] && !Files[FileCoverage::Failed] &&
           SizeCallsAnalysed >= SizeCalls && KernelsAnalysed >= Kernels;
  }

  std::array<size_t, RisksDescending.size()> ByRisk{};
  FixCounts Fixes;
  size_t FilesWithFindings = 0;
  /// Indexed by FileCoverage::Outcome.
  std::array<size_t, 3> Files{};
  size_t SizeCalls = 0, SizeCallsAnalysed = 0;
  size_t Kernels = 0, KernelsAnalysed = 0;
};

/// R.Files by name.
std::vector<const FileCoverage *> listFiles(const Report &R);

/// One line on what was missed in a file, without its name or its problems.
std::string describeCoverage(const FileCoverage &File);

} // namespace alloclint

#endif
