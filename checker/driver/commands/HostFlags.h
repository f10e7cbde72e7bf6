// Picks from flags in GCC's spelling those that decide what a file means.

#ifndef ALLOCLINT_DRIVER_COMMANDS_HOSTFLAGS_H
#define ALLOCLINT_DRIVER_COMMANDS_HOSTFLAGS_H

#include "driver/commands/BuildDirectory.h"
#include "driver/commands/SourceCommand.h"
#include "llvm/ADT/ArrayRef.h"

namespace alloclint {

enum class UnknownFlags { Drop, Keep };

struct HostFlags {
  /// In the form of SourceCommand::Flags.
  std::vector<std::string> Flags;
  /// The value of the "-x" that applies to the file, or empty.
  std::string LanguageName;
  bool OnlyPreprocesses = false;
};

/// File is absolute, or empty if Arguments name none.
HostFlags readHostFlags(llvm::ArrayRef<std::string> Arguments,
                        const BuildDirectory &Directory, llvm::StringRef File,
                        UnknownFlags Unknown);

/// Removes a "-std=" of another language, which Clang would reject, and raises
/// one that is too old for CUDA's or HIP's headers.
void fitStandard(std::vector<std::string> &Flags, Language Lang);

} // namespace alloclint

#endif
