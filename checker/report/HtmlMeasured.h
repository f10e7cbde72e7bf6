// What runs show, as the data that html/measured.js and html/growth.js draw.

#ifndef ALLOCLINT_REPORT_HTMLMEASURED_H
#define ALLOCLINT_REPORT_HTMLMEASURED_H

#include "ir/Measurement.h"
#include "llvm/Support/JSON.h"

namespace alloclint {

/// For a finding. There may be thousands, so this leaves out the chart.
llvm::json::Object measurementData(const Measurement &M,
                                   llvm::StringRef Directory);

/// For a limit: the same, and its chart.
llvm::json::Object growthData(const Measurement &M, llvm::StringRef Directory);

} // namespace alloclint

#endif
