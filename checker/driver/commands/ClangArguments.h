// The command line with which Clang reads the host side of a file as nvcc,
// hipcc or an older C compiler would.
//
// CUDA's declarations come from one of two places:
//  - The bundled ones (no Toolkit given). They are several times cheaper to
//    parse than a toolkit's, Thrust above all, and give sizes the same types.
//    The fastest order is to use them first, and to parse a file again with the
//    toolkit, if there is one, only when that left errors or missing headers.
//  - A toolkit's, with the removed and implicit names added back.
// HIP always uses the bundled ones.
//
// CUDA and HIP files get "-include DataDir/headers/prelude.h". It has an
// include guard and depends on no other file of the project, so it can be
// precompiled, alone or at the top of a longer header.
//
// Stand-ins for omp.h, mex.h, windows.h, cutil.h and the like are searched
// last, so a header of the project's own wins if it is on the include path.

#ifndef ALLOCLINT_DRIVER_COMMANDS_CLANGARGUMENTS_H
#define ALLOCLINT_DRIVER_COMMANDS_CLANGARGUMENTS_H

#include "driver/commands/Resources.h"
#include "driver/commands/SourceCommand.h"
#include "driver/commands/Toolkit.h"

namespace alloclint {

/// The flags alone, without program, action or file. They start with "-x" and
/// the language, hold Command.Flags, lift the error limit, and turn off the
/// errors that only Clang gives ("register", narrowing in braces). Warnings
/// stay on. Flags appended later win. "-resource-dir" is left out if
/// Res.ClangResourceDir is empty.
std::vector<std::string> clangFlags(const SourceCommand &Command,
                                    const Resources &Res,
                                    const std::optional<Toolkit> &Cuda);

/// The program name, clangFlags(), "-fsyntax-only" and the file.
std::vector<std::string> clangArguments(const SourceCommand &Command,
                                        const Resources &Res,
                                        const std::optional<Toolkit> &Cuda);

/// Flags that let a C or C++ file find the GPU headers and change nothing else.
std::vector<std::string>
lastResortIncludeFlags(const Resources &Res,
                       const std::optional<Toolkit> &Cuda);

/// The value of "-x" for Lang.
const char *clangName(Language Lang);

} // namespace alloclint

#endif
