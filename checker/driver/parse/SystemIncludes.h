// Asks Clang where it looks for <headers>.

#ifndef ALLOCLINT_DRIVER_PARSE_SYSTEMINCLUDES_H
#define ALLOCLINT_DRIVER_PARSE_SYSTEMINCLUDES_H

#include "driver/sources/Toolchain.h"

namespace alloclint {

/// Where the compiler finds system headers. They differ with the installed GCC
/// and with variables such as CPATH.
std::vector<std::string> systemIncludeDirectories(const Toolchain &Tools);

} // namespace alloclint

#endif
