// Finds a NOLINTBEGIN without its NOLINTEND, or the reverse. It suppresses
// nothing, which its author would want to know.

#ifndef ALLOCLINT_DRIVER_SOURCES_NOLINTBLOCKS_H
#define ALLOCLINT_DRIVER_SOURCES_NOLINTBLOCKS_H

#include "driver/sources/SourceFiles.h"
#include "report/Report.h"

namespace alloclint {

/// Warns in clang-tidy's words, for each file that R covers or has a finding
/// in.
void warnOfUnmatchedNoLint(const Report &R, SourceFiles &Files);

} // namespace alloclint

#endif
