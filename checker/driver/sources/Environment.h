// The headers of the active Python or conda environment, where PyTorch and its
// like are installed. They are found without running any of its programs.

#ifndef ALLOCLINT_DRIVER_SOURCES_ENVIRONMENT_H
#define ALLOCLINT_DRIVER_SOURCES_ENVIRONMENT_H

#include "driver/sources/Toolchain.h"
#include "driver/sources/Tree.h"
#include "driver/sources/Unit.h"

namespace alloclint {

/// The include folders of $VIRTUAL_ENV, then of $CONDA_PREFIX. One that holds a
/// file of the audit is the project's, and is left out.
std::vector<std::string> findEnvironment(const Tree &Layout);

/// The flags that give U those folders. They are searched after the system's
/// and the bundled declarations, and before the stand-ins.
std::vector<std::string> environmentFlags(const Unit &U,
                                          const Toolchain &Tools);

} // namespace alloclint

#endif
