// nvcc accepts kernel<<<grid, {32, 8}>>>(), and Clang does not. This slips the
// word "dim3" in before such a brace. It works on tokens, because in the text
// there is no room for it without moving the offsets of findings and edits.

#ifndef ALLOCLINT_DRIVER_PARSE_LAUNCHBRACES_H
#define ALLOCLINT_DRIVER_PARSE_LAUNCHBRACES_H

#include "clang/Lex/Preprocessor.h"

namespace alloclint {

class LaunchBraces {
public:
  explicit LaunchBraces(clang::Preprocessor &PP) : PP(PP) {}

  /// Call with each token that the parser is given.
  void watch(const clang::Token &T);

private:
  clang::Preprocessor &PP;
  /// The commas passed in the launch, and the brackets open in it. Depth is
  /// negative outside a launch.
  int Commas = 0, Depth = -1;
};

} // namespace alloclint

#endif
