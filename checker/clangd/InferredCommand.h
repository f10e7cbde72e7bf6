// Gives a file that no database lists the flags that "alloclint FILE" would.

#ifndef ALLOCLINT_CLANGD_INFERREDCOMMAND_H
#define ALLOCLINT_CLANGD_INFERREDCOMMAND_H

#include "driver/commands/Resources.h"
#include "driver/commands/SourceCommand.h"

namespace alloclint {

/// Adds include directories, GPU switches and the language to Command, whose
/// flags overrule what is inferred. Returns false, and changes nothing, for a
/// file that is not on disk or has nothing to do with a GPU. Safe on any
/// thread.
bool inferCommand(SourceCommand &Command, const Resources &Res);

} // namespace alloclint

#endif
