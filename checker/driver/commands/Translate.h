// Reads the command lines of nvcc, hipcc, GCC and Clang.

#ifndef ALLOCLINT_DRIVER_COMMANDS_TRANSLATE_H
#define ALLOCLINT_DRIVER_COMMANDS_TRANSLATE_H

#include "driver/commands/HostFlags.h"
#include "driver/commands/SourceCommand.h"
#include "llvm/ADT/ArrayRef.h"

namespace alloclint {

/// Whether Clang's tools cannot use the command as it is: it runs nvcc or
/// hipcc, perhaps through a launcher such as ccache, or it runs a shell.
bool needsTranslation(llvm::ArrayRef<std::string> Arguments,
                      llvm::StringRef File);

/// Arguments start with the program. File may be relative to Directory. Gives
/// nothing if the command does not compile File as C, C++, CUDA or HIP.
std::optional<SourceCommand>
translateCommand(llvm::ArrayRef<std::string> Arguments,
                 const BuildDirectory &Directory, llvm::StringRef File);

/// What flags with no program or file ask for.
struct TranslatedFlags {
  /// In the form of SourceCommand::Flags.
  std::vector<std::string> Flags;
  /// Set by "-x".
  std::optional<Language> Lang;
  std::vector<std::string> OptionsFiles, Problems;
};

/// For flags in nvcc's or Clang's spelling, such as those after "--" on the
/// command line.
TranslatedFlags translateFlags(llvm::ArrayRef<std::string> Flags,
                               llvm::StringRef Directory,
                               UnknownFlags Unknown = UnknownFlags::Keep);

} // namespace alloclint

#endif
