// Follows declarations and braces, to find where functions begin and end and
// which names a file declares or stores to.

#ifndef ALLOCLINT_DRIVER_SOURCES_OUTLINE_DECLARATIONS_H
#define ALLOCLINT_DRIVER_SOURCES_OUTLINE_DECLARATIONS_H

#include "driver/sources/outline/Tokens.h"

namespace alloclint::outlining {

/// Where the code has got to.
struct Scope {
  /// The first word of the declaration, and the name before its parameters.
  size_t Start = 1;
  std::optional<size_t> Name = std::nullopt;
  /// Open braces, counted from the function's own. 0 outside a function.
  unsigned Braces = 0;
  int Parentheses = 0;
  bool InInitializers = false;
  size_t Function = 0;
};

class Declarations {
public:
  Declarations(const Tokens &Words, Outline &Result)
      : Words(Words), Result(Result) {}

  /// For each word outside directives, in order.
  void read(size_t I, int Branch);
  /// The function whose body is being read, or null.
  Outline::Definition *function() {
    return At.Braces > 0 ? &Result.Definitions[At.Function] : nullptr;
  }

  Scope At;

private:
  void readInBody(size_t I, Outline::Definition &Function);
  void noteDeclaredName(size_t I);
  void readOutside(size_t I, int Branch);
  void openFunction(size_t Name, int Branch);

  const Tokens &Words;
  Outline &Result;
  /// The parameter list that a K&R definition's brace belongs to.
  size_t LastName = 0;
  size_t FunctionStart = 0;
};

} // namespace alloclint::outlining

#endif
