// The help, the manual page and the shells' completion scripts. All are made
// from the table of options in CommandLine.cpp, so none can fall behind it.

#ifndef ALLOCLINT_DRIVER_USAGE_USAGE_H
#define ALLOCLINT_DRIVER_USAGE_USAGE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <string>

namespace alloclint {

struct OptionUsage {
  /// Starts a section of the help, or is null.
  const char *Heading;
  /// Either may be absent.
  char Letter;
  const char *Name;
  /// Null for an option that takes none. Otherwise its choices, separated by
  /// '|': a word in lower case stands for itself, and FILE and DIR for a path.
  const char *Value;
  const char *Help;

  /// "--output", or "-p" for an option that has no name.
  std::string spelling() const {
    return Name ? std::string("--") + Name : std::string("-") + Letter;
  }
};

void printHelp(llvm::ArrayRef<OptionUsage> Options, llvm::raw_ostream &OS);
void printManPage(llvm::ArrayRef<OptionUsage> Options, llvm::raw_ostream &OS);
void printBashCompletion(llvm::ArrayRef<OptionUsage> Options,
                         llvm::raw_ostream &OS);
void printZshCompletion(llvm::ArrayRef<OptionUsage> Options,
                        llvm::raw_ostream &OS);

} // namespace alloclint

#endif
