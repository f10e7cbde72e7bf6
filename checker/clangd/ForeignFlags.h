// Keeps the flags of other compilers, and of GPUs that this machine lacks, from
// showing as errors on a file's first line.

#ifndef ALLOCLINT_CLANGD_FOREIGNFLAGS_H
#define ALLOCLINT_CLANGD_FOREIGNFLAGS_H

#include "driver/commands/SourceCommand.h"

namespace alloclint {

/// Removes the flags that Clang rejects, such as GCC's -fno-tree-vrp, and those
/// that only select a GPU, such as --offload-arch=native. Safe on any thread.
void dropForeignFlags(std::vector<std::string> &Flags);

} // namespace alloclint

#endif
