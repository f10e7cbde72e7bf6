// Finds the compiler in a command that may also run launchers and shells:
//   sh -c 'cd src && ccache nvcc -c a.cu && touch a.stamp'
// runs "nvcc -c a.cu" in "src". Nothing is ever executed.

#ifndef ALLOCLINT_DRIVER_COMMANDS_COMPILERCALL_H
#define ALLOCLINT_DRIVER_COMMANDS_COMPILERCALL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace alloclint {

enum class Quoting { Posix, Windows };

/// Splits Text into words as that system's shell does.
std::vector<std::string> splitWords(llvm::StringRef Text,
                                    Quoting Rules = Quoting::Posix);

/// "nvcc" for "/usr/bin/nvcc" and for "C:\CUDA\bin\NVCC.EXE".
std::string programName(llvm::StringRef Program);
/// Kokkos's nvcc_wrapper counts too.
bool isNvcc(llvm::StringRef Program);
bool isHipcc(llvm::StringRef Program);

struct CompilerCall {
  /// The compiler, then its arguments.
  std::vector<std::string> Words;
  /// Where "cd" led first; relative to the command's directory unless absolute.
  std::string Directory = ".";
  /// Why Words may not be all that the compiler got, or empty.
  std::string Doubt;
};

/// Of several commands in a row, takes the one that names File.
CompilerCall findCompilerCall(llvm::ArrayRef<std::string> Arguments,
                              llvm::StringRef File);

} // namespace alloclint

#endif
