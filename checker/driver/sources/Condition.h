// Finds the macro definitions that decide a preprocessor condition.

#ifndef ALLOCLINT_DRIVER_SOURCES_CONDITION_H
#define ALLOCLINT_DRIVER_SOURCES_CONDITION_H

#include "driver/commands/SourceCommand.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace alloclint {

/// The -D and -U flags that give the #if expression in Tokens the wanted value.
/// A part that is more than a test of one macro adds none.
std::vector<std::string> flagsToMake(bool Wanted,
                                     llvm::ArrayRef<llvm::StringRef> Tokens);

/// The NAME of "-DNAME=1" or "-UNAME"; empty for any other flag.
llvm::StringRef macroOf(llvm::StringRef Flag);

/// Whether a flag is "-UNAME" or "-DNAME=0".
bool turnsOff(llvm::StringRef Flag);

/// The language whose compiler defines the macro of a -D flag, as CUDA's does
/// __CUDACC__.
std::optional<Language> languageImpliedBy(llvm::StringRef Flag);

/// The language whose compiler defines the macro of a -D or -U flag only while
/// it compiles for the GPU, as CUDA's does __CUDA_ARCH__.
std::optional<Language> deviceSideOf(llvm::StringRef Flag);

} // namespace alloclint

#endif
