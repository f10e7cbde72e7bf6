#include "ir/Limit.h"

namespace alloclint {

llvm::StringRef originName(InputOrigin Origin) {
  static constexpr llvm::StringLiteral Names[] = {
      "unknown", "argv",      "environment", "file",
      "stdin",   "parameter", "constant",    "hardware"};
  return Names[static_cast<unsigned>(Origin)];
}

} // namespace alloclint
