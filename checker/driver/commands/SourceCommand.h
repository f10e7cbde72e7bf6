// How one source file is compiled, reduced to what decides its meaning and
// independent of the compiler that the project uses.

#ifndef ALLOCLINT_DRIVER_COMMANDS_SOURCECOMMAND_H
#define ALLOCLINT_DRIVER_COMMANDS_SOURCECOMMAND_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace alloclint {

enum class Language { C, Cxx, Cuda, Hip };

inline bool isForGpu(Language Lang) {
  return Lang == Language::Cuda || Lang == Language::Hip;
}

/// The language that Path's extension stands for, in any letter case (but .C
/// is C++). None for other files and for headers such as .h and .hpp, whose
/// language is their includer's; .cuh is CUDA.
std::optional<Language> languageOf(llvm::StringRef Path);

/// By extension, in any letter case. Fragments such as .inl count as headers.
bool isHeader(llvm::StringRef Path);
bool isSourceOrHeader(llvm::StringRef Path);

/// For a file that no database lists, fill in the first three members and add
/// any inferred -I and -D to Flags.
struct SourceCommand {
  /// Absolute, without "." and "..".
  std::string File;
  /// Where the compiler runs. Absolute.
  std::string Directory;
  Language Lang = Language::Cxx;
  /// In Clang's spelling. From a database, each is one word with an absolute
  /// path ("-I/a", "-isystem/b", "-DX=1"), except that "-include" and
  /// "-imacros" are followed by their file. Outputs, warnings and code
  /// generation are left out.
  std::vector<std::string> Flags;
  /// The project's compiler as the database names it, or empty.
  std::string Compiler;
};

} // namespace alloclint

#endif
