// Reads the command lines of nvcc, hipcc, GCC and Clang.

#ifndef ALLOCLINT_DRIVER_COMMANDS_TRANSLATE_H
#define ALLOCLINT_DRIVER_COMMANDS_TRANSLATE_H

#include "driver/commands/SourceCommand.h"
#include "llvm/ADT/ArrayRef.h"

namespace alloclint {

/// Whether Arguments run nvcc or hipcc, directly or through a launcher such as
/// ccache. Clang's tools cannot use such a command as it is.
bool runsGpuCompiler(llvm::ArrayRef<std::string> Arguments);

/// Arguments start with the program. File may be relative to Directory. Gives
/// nothing if the command does not compile File as C, C++, CUDA or HIP. An
/// options file that cannot be read adds a message to Problems.
std::optional<SourceCommand>
translateCommand(llvm::ArrayRef<std::string> Arguments,
                 llvm::StringRef Directory, llvm::StringRef File,
                 std::vector<std::string> &Problems);

/// Flags in nvcc's or Clang's spelling with no program or file, such as those
/// after "--" on the command line, in the form of SourceCommand::Flags. Unlike
/// in a database, a flag that only Clang knows is kept. Lang is set by "-x".
std::vector<std::string> translateFlags(llvm::ArrayRef<std::string> Flags,
                                        llvm::StringRef Directory,
                                        std::optional<Language> &Lang,
                                        std::vector<std::string> &Problems);

} // namespace alloclint

#endif
