// Finds the runs of #include lines that several units open with.
//
// Only such a run can be precompiled: the project's code that comes before a
// header may change what the header means. This goes by outlines, so it is a
// forecast, which parse/LayerGuard.h checks.

#ifndef ALLOCLINT_DRIVER_RUN_OPENINGS_H
#define ALLOCLINT_DRIVER_RUN_OPENINGS_H

#include "driver/sources/Unit.h"

namespace alloclint {

struct Opening {
  /// The paths of the project's headers and the names of libraries' headers, in
  /// order. The commonest are left out. The last is the project's.
  std::vector<std::string> Headers;
  /// The unit's flags, less the include directories that are its own.
  std::vector<std::string> Flags;
  /// The size of the project's text that they bring in.
  size_t Bytes = 0;
};

/// Shortest first. A header's own includes make openings too.
std::vector<Opening> openingsOf(const Unit &U);

} // namespace alloclint

#endif
