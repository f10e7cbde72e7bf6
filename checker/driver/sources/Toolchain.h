// The headers that come with alloclint, the compiler and the CUDA toolkit.

#ifndef ALLOCLINT_DRIVER_SOURCES_TOOLCHAIN_H
#define ALLOCLINT_DRIVER_SOURCES_TOOLCHAIN_H

#include "driver/commands/Resources.h"
#include "driver/commands/Toolkit.h"
#include <vector>

namespace alloclint {

struct Toolchain {
  Resources Res;
  std::optional<Toolkit> Cuda;
  /// Otherwise the bundled declarations are tried first, being much cheaper.
  bool AlwaysToolkit = false;
  /// Where Clang looks for <headers> with the bundled declarations.
  std::vector<std::string> SearchPath;
  /// The include folders of the active Python or conda environment.
  std::vector<std::string> Environment;

  /// These take a name as an #include spells it. Stand-ins do not count.
  bool bundles(llvm::StringRef Header) const;
  bool toolkitHas(llvm::StringRef Header) const;

  /// Whether a library on the system's search path or in the environment has
  /// it.
  bool isInstalled(llvm::StringRef Header) const;
  /// Whether the environment has it, and else at most a stand-in.
  bool onlyEnvironmentHas(llvm::StringRef Header) const;

  /// Whether the header is found without the environment, if only as a
  /// stand-in.
  bool finds(llvm::StringRef Header) const;

  /// Whether the analysis never reads the function bodies in a file.
  bool isOpaque(llvm::StringRef File) const;
  /// Whether a file is that, or otherwise part of the system or environment.
  bool isLibrary(llvm::StringRef File) const;
};

} // namespace alloclint

#endif
