// Links and checks a tree's programs: side by side, and only those whose
// modules the cache has not seen together.

#ifndef ALLOCLINT_DRIVER_RUN_LINK_H
#define ALLOCLINT_DRIVER_RUN_LINK_H

#include "driver/cache/Cache.h"
#include "driver/parse/ParseResult.h"
#include "driver/pipeline/Analysis.h"

namespace alloclint {

struct LinkOutcome {
  Analysis Whole;
  /// How many units are part of a program that had to be solved.
  size_t UnitsLinked;
};

/// The units must outlive the outcome. Root is the project's.
LinkOutcome linkUnits(llvm::ArrayRef<const ParseResult *> Units,
                      const std::string &Root, Cache &Store, unsigned Jobs);

} // namespace alloclint

#endif
