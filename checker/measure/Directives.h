// The preprocessor directives of a file, found without running them.

#ifndef ALLOCLINT_MEASURE_DIRECTIVES_H
#define ALLOCLINT_MEASURE_DIRECTIVES_H

#include "llvm/ADT/StringRef.h"
#include <vector>

namespace alloclint {

struct Directive {
  /// From its `#` to past its last token.
  unsigned Begin = 0, End = 0;
  /// The line break that ends it, which may come after a comment.
  unsigned Break = 0;
  /// Such as "define".
  llvm::StringRef Kind;
  /// The identifiers after that. A macro's name is the first.
  std::vector<llvm::StringRef> Words;
};

/// In the order of the text, which must end with a null character and outlive
/// the result.
std::vector<Directive> findDirectives(llvm::StringRef Text);

} // namespace alloclint

#endif
