// Finds, reads and writes compile_commands.json, and reads compile_flags.txt.

#ifndef ALLOCLINT_DRIVER_COMMANDS_DATABASE_H
#define ALLOCLINT_DRIVER_COMMANDS_DATABASE_H

#include "driver/commands/Resources.h"
#include "driver/commands/SourceCommand.h"
#include "driver/commands/Toolkit.h"
#include "driver/commands/Translate.h"
#include "llvm/ADT/ArrayRef.h"

namespace alloclint {

struct Database {
  /// The file that it was read from.
  std::string Path;
  /// One for each C, C++, CUDA or HIP file, sorted by file. Of several entries
  /// for a file the first is kept, or the first that compiles it for a GPU.
  /// The files need not exist.
  std::vector<SourceCommand> Commands;
  /// What was wrong with single entries, for the user to read. No repeats.
  std::vector<std::string> Problems;

  /// File is absolute, and may reach the source through other links than the
  /// database does. Null if it is not listed.
  const SourceCommand *find(llvm::StringRef File) const;
};

/// The database for the file or directory Path: the nearest one in it or above
/// it, looking also in build/, build*/, cmake-build-*/, out/ and the like. The
/// search ends at the root of a Git checkout.
std::optional<std::string> findDatabase(llvm::StringRef Path);

/// Path is the file or its directory. The error names the file and the fault.
llvm::Expected<Database> loadDatabase(llvm::StringRef Path);

/// Writes Dir/compile_commands.json for stock clang-tidy, atomically, creating
/// Dir. Refuses to replace a database that something else wrote.
llvm::Error exportDatabase(llvm::ArrayRef<SourceCommand> Commands,
                           const Resources &Res,
                           const std::optional<Toolkit> &Cuda,
                           llvm::StringRef Dir);

inline constexpr llvm::StringLiteral FlagsFileName = "compile_flags.txt";

/// The nearest compile_flags.txt in the absolute Directory or above it, up to
/// the root of a Git checkout.
std::optional<std::string> findFlagsFile(llvm::StringRef Directory);

/// The file has one flag a line. Its paths are relative to its own directory.
TranslatedFlags loadFlagsFile(const std::string &Path);

} // namespace alloclint

#endif
