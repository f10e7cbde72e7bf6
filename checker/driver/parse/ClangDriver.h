// Questions for Clang's driver, the part that turns flags into a parser's
// settings. Nothing is parsed.

#ifndef ALLOCLINT_DRIVER_PARSE_CLANGDRIVER_H
#define ALLOCLINT_DRIVER_PARSE_CLANGDRIVER_H

#include "driver/commands/SourceCommand.h"
#include "driver/sources/Toolchain.h"

namespace alloclint {

/// Where the compiler finds system headers. They differ with the installed GCC
/// and with variables such as CPATH.
std::vector<std::string> systemIncludeDirectories(const Toolchain &Tools);

/// Whether Clang does not know or support one of the flags, or its value. The
/// command line starts with a program and names a file, which is not read.
bool rejectsFlag(std::vector<std::string> Arguments);

} // namespace alloclint

#endif
