// Says why part of a file was not analysed, and which flag would help.

#ifndef ALLOCLINT_DRIVER_COVERAGE_PROBLEMS_H
#define ALLOCLINT_DRIVER_COVERAGE_PROBLEMS_H

#include "driver/parse/ParseResult.h"
#include "driver/sources/Toolchain.h"
#include "driver/sources/Unit.h"

namespace alloclint {

/// The missing headers and errors of Files, told of the first of them.
std::vector<std::string> describeFaults(const Unit &U,
                                        llvm::ArrayRef<FileTrace> Files,
                                        const Toolchain &Tools);

/// What a branch that the preprocessor left out holds. With neither of these,
/// it is kernel code.
struct SkippedCode {
  unsigned SizeCalls = 0;
  bool CallsWrappers = false;
};

/// Never advises a flag that undoes one that the user gave, so following the
/// advice comes to an end.
std::string describeSkipped(const Unit &U, const SourceFile &File,
                            const FileTrace &Trace, int Branch,
                            SkippedCode Code);

/// For size calls that Clang read but the analysis never saw.
std::string describeLost(llvm::ArrayRef<const Outline::Call *> Calls,
                         bool HadErrors);

} // namespace alloclint

#endif
