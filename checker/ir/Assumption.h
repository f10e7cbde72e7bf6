// What the user says of a program's inputs, with --assume or the option Assume.

#ifndef ALLOCLINT_IR_ASSUMPTION_H
#define ALLOCLINT_IR_ASSUMPTION_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <string>
#include <vector>

namespace alloclint {

/// "nx=800", "Config::nx<=4096", "n*>=8" or "rows*cols<=1e9".
struct Assumption {
  enum Bound : uint8_t { Equal, AtMost, AtLeast };

  /// Has no spaces.
  std::string Name;
  uint64_t Value = 0;
  Bound Is = Equal;

  /// The names between the stars, if Name may be a product. It is one if the
  /// program has them all, and else a glob.
  llvm::SmallVector<llvm::StringRef> factors() const;

  bool operator==(const Assumption &Other) const {
    return Name == Other.Name && Value == Other.Value && Is == Other.Is;
  }

  template <class Archive> void fields(Archive &A) { A(Name, Value, Is); }
};

/// Whether Pattern, in which `*` and `?` are wildcards, is the end of a
/// qualified name: "nx" and "setup::n?" are both ends of "setup::nx".
bool endsName(llvm::StringRef Pattern, llvm::StringRef Qualified);

/// Parses entries that are separated by ';'.
llvm::Expected<std::vector<Assumption>> parseAssumptions(llvm::StringRef Text);

} // namespace alloclint

#endif
