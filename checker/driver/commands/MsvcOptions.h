// cl.exe's options, and what each means for a parse.

#ifndef ALLOCLINT_DRIVER_COMMANDS_MSVCOPTIONS_H
#define ALLOCLINT_DRIVER_COMMANDS_MSVCOPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace alloclint {

/// Takes one option and its value off the front of Arguments, and gives what
/// it means in GCC's spelling. Most mean nothing to a parse.
std::vector<std::string>
consumeMsvcOption(llvm::ArrayRef<std::string> &Arguments);

} // namespace alloclint

#endif
