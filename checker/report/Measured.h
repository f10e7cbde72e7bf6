// The words that every format uses for what runs show.

#ifndef ALLOCLINT_REPORT_MEASURED_H
#define ALLOCLINT_REPORT_MEASURED_H

#include "report/Limits.h"

namespace alloclint {

/// What follows a program's name, such as "works up to about atoms = 5,900,000,
/// where the GPU holds about 41 GiB (measured in 2 runs)". Empty if the runs
/// give it no limit.
std::string describeMeasuredHeadline(const ShownProgram &P);

/// "measured: 'n * k' (list.cu:88) breaks past about atoms = 5,900,000"
std::string describeMeasurement(const Measurement &M,
                                llvm::StringRef Directory);

/// Printable sentences: what the runs make of the findings, and what they leave
/// in doubt. None without runs.
std::vector<std::string> describeRuns(const Report &R);

} // namespace alloclint

#endif
