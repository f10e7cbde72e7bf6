// The command's part in measuring: it writes the copy, and reads the runs.

#ifndef ALLOCLINT_DRIVER_MEASURING_H
#define ALLOCLINT_DRIVER_MEASURING_H

#include "driver/Audit.h"
#include "driver/CommandLine.h"

namespace alloclint {

/// The folder that --instrument copies: the working directory if the paths are
/// in it and it is in their project, and otherwise the one that holds them.
std::string folderToCopy(const Tree &Layout);

/// After Whole.run() has given R: writes the copy, and says what is in it.
llvm::Error writeCopy(Audit &Whole, const Report &R, const Tree &Layout,
                      const std::string &Folder);

/// The runs of --runs, or else of each `.clang-tidy` that names some. Like
/// other values there, those only get a warning if they cannot be read.
llvm::Expected<std::optional<Runs>> findRuns(const CommandLine &Options,
                                             const Project &Sources,
                                             TidyConfig &Config);

/// After the first link: reports the runs that are not of this code.
llvm::Error checkRuns(const Runs &Measured, const CommandLine &Options,
                      TidyConfig &Config);

} // namespace alloclint

#endif
