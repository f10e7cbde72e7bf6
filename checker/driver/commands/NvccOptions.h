// nvcc's options, and what each means for the host side of a parse.

#ifndef ALLOCLINT_DRIVER_COMMANDS_NVCCOPTIONS_H
#define ALLOCLINT_DRIVER_COMMANDS_NVCCOPTIONS_H

#include "driver/commands/CompilerCall.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>
#include <string>
#include <vector>

namespace alloclint {

/// What one nvcc option asks for. All empty if it does not affect parsing.
struct NvccEffect {
  /// In GCC's spelling.
  std::vector<std::string> HostFlags;
  /// What -Xcompiler passes on, in the host compiler's spelling.
  std::vector<std::string> ForHostCompiler;
  /// The value of -ccbin.
  std::string HostCompiler;
  /// Files that hold further options.
  std::vector<std::string> OptionsFiles;
};

/// Takes an option and its value off the front of Arguments, or leaves them
/// alone and gives nothing if nvcc has no such option.
std::optional<NvccEffect>
consumeNvccOption(llvm::ArrayRef<std::string> &Arguments, Quoting Rules);

} // namespace alloclint

#endif
