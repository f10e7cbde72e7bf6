// Says why part of a file was not analysed, and which flag would help.

#ifndef ALLOCLINT_DRIVER_COVERAGE_PROBLEMS_H
#define ALLOCLINT_DRIVER_COVERAGE_PROBLEMS_H

#include "driver/parse/ParseResult.h"
#include "driver/sources/Toolchain.h"
#include "driver/sources/Unit.h"

namespace alloclint {

/// The missing headers and errors of Files, told of the first of them.
std::vector<std::string> describeFaults(llvm::ArrayRef<FileTrace> Files,
                                        const Toolchain &Tools);

/// For a branch that the preprocessor left out. If it has no size calls, it
/// calls wrappers.
std::string describeSkipped(const Unit &U, const SourceFile &File,
                            const FileTrace &Trace, int Branch,
                            unsigned SizeCalls);

/// For size calls that Clang read but the analysis never saw.
std::string describeLost(llvm::ArrayRef<const Outline::Call *> Calls,
                         bool HadErrors);

} // namespace alloclint

#endif
