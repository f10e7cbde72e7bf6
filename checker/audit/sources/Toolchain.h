// The headers that come with alloclint, the compiler and the CUDA toolkit.

#ifndef ALLOCLINT_AUDIT_SOURCES_TOOLCHAIN_H
#define ALLOCLINT_AUDIT_SOURCES_TOOLCHAIN_H

#include "audit/commands/Resources.h"
#include "audit/commands/Toolkit.h"

namespace alloclint {

struct Toolchain {
  Resources Res;
  std::optional<Toolkit> Cuda;
  /// Otherwise the bundled declarations are tried first, being much cheaper.
  bool AlwaysToolkit = false;

  /// These take a name as an #include spells it. Stand-ins do not count.
  bool bundles(llvm::StringRef Header) const;
  bool toolkitHas(llvm::StringRef Header) const;

  /// Whether the analysis never reads the function bodies in a file.
  bool isOpaque(llvm::StringRef File) const;
  /// Whether a file is that, or otherwise part of the system.
  bool isLibrary(llvm::StringRef File) const;
};

} // namespace alloclint

#endif
