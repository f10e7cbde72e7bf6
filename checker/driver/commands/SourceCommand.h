// How one source file is compiled, reduced to what decides its meaning and
// independent of the compiler that the project uses.

#ifndef ALLOCLINT_DRIVER_COMMANDS_SOURCECOMMAND_H
#define ALLOCLINT_DRIVER_COMMANDS_SOURCECOMMAND_H

#include "llvm/ADT/ArrayRef.h"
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

/// Whether a generator makes a source of it, as of kernels.cu.in.
bool isSourceTemplate(llvm::StringRef Path);

/// Reads a file as on 64-bit Windows, where 'long' has 32 bits.
inline constexpr llvm::StringLiteral WindowsTargetFlag =
    "--target=x86_64-pc-windows-msvc";

/// Takes the first flag off Flags, with its value if that is a word of its own.
llvm::ArrayRef<std::string> takeFlag(llvm::ArrayRef<std::string> &Flags);

/// The triple of the last --target among Flags, or empty.
llvm::StringRef targetOf(llvm::ArrayRef<std::string> Flags);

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
  /// The options files that Flags were read from.
  std::vector<std::string> OptionsFiles;
  /// Why Flags may be incomplete, for the user to read.
  std::vector<std::string> Problems;
};

} // namespace alloclint

#endif
