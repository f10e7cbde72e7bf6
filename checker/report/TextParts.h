// The parts of the text report that come after the findings, or in their place.

#ifndef ALLOCLINT_REPORT_TEXTPARTS_H
#define ALLOCLINT_REPORT_TEXTPARTS_H

#include "report/Color.h"
#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace alloclint {

/// For --limits: each program with its inputs and limits.
void writeAllLimits(const Report &R, llvm::raw_ostream &OS, Painter Paint);

/// The few limits that a reader should look at first.
void writeFirstLimits(const Report &R, llvm::raw_ostream &OS, Painter Paint);

/// How the totals show the files that were not fully analysed.
enum class GapStyle : uint8_t { Listed, Counted };

/// What was found and fixed, and what was not looked at.
void writeTotals(const Report &R, llvm::raw_ostream &OS, Painter Paint,
                 GapStyle Gaps = GapStyle::Listed);

/// Whether each program works with the inputs that were assumed.
void writeAnswers(const Report &R, llvm::raw_ostream &OS, Painter Paint);

} // namespace alloclint

#endif
