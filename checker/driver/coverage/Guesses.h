// Tells the user where a finding rests on a constant that was only guessed.
// parse/Undeclared.h makes the guesses.

#ifndef ALLOCLINT_DRIVER_COVERAGE_GUESSES_H
#define ALLOCLINT_DRIVER_COVERAGE_GUESSES_H

#include "driver/coverage/Coverage.h"
#include <deque>

namespace alloclint {

class Guesses {
public:
  explicit Guesses(const std::deque<ParsedUnit> &Units);

  /// Adds a note to each finding whose expression has a guessed constant.
  void note(llvm::MutableArrayRef<Finding> Findings) const;

  /// Why the edits must not be made, if so. Were the constant really 0.5, a
  /// cast would make it 0. Moving a sizeof is safe whatever its type.
  std::optional<std::string> veto(const Finding &F,
                                  llvm::ArrayRef<Edit> Edits) const;

private:
  std::vector<std::string> namesIn(const Finding &F) const;

  /// By path, every parse of the files in which some parse guessed.
  llvm::StringMap<std::vector<const FileTrace *>> Traces;
};

} // namespace alloclint

#endif
