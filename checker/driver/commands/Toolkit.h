// Finds the headers of an installed CUDA toolkit. None is required.

#ifndef ALLOCLINT_DRIVER_COMMANDS_TOOLKIT_H
#define ALLOCLINT_DRIVER_COMMANDS_TOOLKIT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>

namespace alloclint {

struct Toolkit {
  /// Holds cuda_runtime.h. Absolute, with links resolved.
  std::string IncludeDir;
  /// As in CUDA_VERSION: 12040 is 12.4.
  unsigned Version = 0;
};

/// Requested is the value of --cuda-path: a toolkit's root, "none" to use the
/// bundled declarations whatever is installed, or empty. If it is empty,
/// $ALLOCLINT_CUDA_PATH is read in its place. If that is empty too, the search
/// is: the toolkit of Compiler (a SourceCommand's, if it is an nvcc),
/// $CUDA_PATH, $CUDA_HOME, nvcc on $PATH, $CONDA_PREFIX, the usual directories.
///
/// Finding nothing is no error, unless a directory was asked for by name.
llvm::Expected<std::optional<Toolkit>>
findToolkit(llvm::StringRef Requested = "", llvm::StringRef Compiler = "");

/// Whether Dir is a toolkit's include directory, or its include/cccl.
bool isToolkitIncludeDir(llvm::StringRef Dir);

} // namespace alloclint

#endif
