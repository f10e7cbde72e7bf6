// The part of the JSON report that SARIF carries too.

#ifndef ALLOCLINT_REPORT_JSON_H
#define ALLOCLINT_REPORT_JSON_H

#include "report/Identity.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"

namespace alloclint {

/// Adds "limits" and "verdicts" to the open object, naming files from
/// Directory. Findings are those of listFindings(R).
void writeLimitsAsJson(llvm::json::OStream &J, const Report &R,
                       llvm::ArrayRef<Identified> Findings,
                       llvm::StringRef Directory);

} // namespace alloclint

#endif
