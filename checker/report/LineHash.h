// The one fingerprint that GitHub code scanning reads: primaryLocationLineHash.
// Its upload action computes the value too, and warns if a report's differs.

#ifndef ALLOCLINT_REPORT_LINEHASH_H
#define ALLOCLINT_REPORT_LINEHASH_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace alloclint {

/// One for each line, from the first.
std::vector<std::string> lineHashes(llvm::StringRef Text);

} // namespace alloclint

#endif
