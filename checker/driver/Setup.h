// What the command finds and checks before it parses anything.

#ifndef ALLOCLINT_DRIVER_SETUP_H
#define ALLOCLINT_DRIVER_SETUP_H

#include "driver/CommandLine.h"
#include "driver/sources/Project.h"

namespace alloclint {

/// Reads the compilation databases, and the flags after "--".
llvm::Expected<GivenFlags> readFlags(const CommandLine &Options);

llvm::Expected<Toolchain> findToolchain(const CommandLine &Options,
                                        const Database &Listed,
                                        const char *Argv0);

/// Entries belong to these very bytes of alloclint, and to the headers it uses.
Cache openCache(const CommandLine &Options, const Toolchain &Tools,
                const char *Argv0);

/// Fails if the report or the new baseline would replace a file that the audit
/// reads, or the other of the two.
llvm::Error checkOutputs(const CommandLine &Options, const GivenFlags &Given,
                         const SourceFiles &Files);

/// With a database, exports what it lists; otherwise what an audit would parse.
llvm::Error exportCommands(const Project &Sources, const Toolchain &Tools,
                           llvm::StringRef Directory);

} // namespace alloclint

#endif
