// Tells the user where a finding rests on a constant that was only guessed.
// parse/MissingConstants.h makes the guesses.

#ifndef ALLOCLINT_DRIVER_COVERAGE_GUESSES_H
#define ALLOCLINT_DRIVER_COVERAGE_GUESSES_H

#include "driver/coverage/Coverage.h"

namespace alloclint {

/// The guessed constants between two offsets of a file, both inclusive. A name
/// counts only if every parse that compiled the place had to guess it.
std::vector<std::string> guessesIn(const Coverage &Seen, llvm::StringRef File,
                                   unsigned Begin, unsigned End);

/// Adds a note to each finding whose expression has such a constant.
void noteGuesses(llvm::MutableArrayRef<Finding> Findings, const Coverage &Seen);

} // namespace alloclint

#endif
