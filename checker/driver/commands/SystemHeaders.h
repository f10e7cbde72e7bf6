// The C and C++ libraries' headers for a machine that has no compiler, such as
// a slim container. Only the self-contained packages hold them.
//
// They cannot simply be searched last. A machine's older C++ library would then
// be mixed with ours, through __has_include(<format>) and the like. So each of
// the two libraries is added whole, and only if Clang finds none of its kind.

#ifndef ALLOCLINT_DRIVER_COMMANDS_SYSTEMHEADERS_H
#define ALLOCLINT_DRIVER_COMMANDS_SYSTEMHEADERS_H

#include "driver/commands/Resources.h"
#include "driver/commands/SourceCommand.h"

namespace alloclint {

/// The flags that add the libraries which Command would lack. Its own flags
/// count: with --sysroot=DIR, the question is what DIR holds.
std::vector<std::string> systemHeaderFlags(const SourceCommand &Command,
                                           const Resources &Res);

} // namespace alloclint

#endif
