// Measures a stage of this process, for --verbose and the benchmark.

#ifndef ALLOCLINT_SUPPORT_USAGE_H
#define ALLOCLINT_SUPPORT_USAGE_H

#include <string>

namespace alloclint {

class UsageMeter {
public:
  UsageMeter();

  /// What was used since construction: "12 ms of processor time, adding 3 MiB".
  /// The memory is the growth of the process's peak.
  std::string describe() const;

private:
  long Milliseconds, PeakKiB;
};

} // namespace alloclint

#endif
