// The answer to "will my size work?", for each program that an assumption
// applies to.

#ifndef ALLOCLINT_REPORT_ANSWERS_H
#define ALLOCLINT_REPORT_ANSWERS_H

#include "report/Report.h"

namespace alloclint {

struct Answer {
  enum Kind : uint8_t {
    /// Every entry of the ledger is proved.
    Works,
    /// An entry must overflow.
    Overflows,
    /// Nothing must overflow, but it needs more than the device memory.
    DoesNotFit,
    Unknown
  };
  const ProgramSummary *Subject;
  Kind Outcome = Unknown;
  /// Printable sentences.
  std::string Headline;
  std::vector<std::string> Details;
};

/// "works", "overflows", "does-not-fit" or "unknown".
llvm::StringRef outcomeName(Answer::Kind Outcome);

/// The sentences name files from Directory.
std::vector<Answer> listAnswers(const Report &R, llvm::StringRef Directory);

} // namespace alloclint

#endif
