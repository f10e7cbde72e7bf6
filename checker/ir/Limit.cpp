#include "ir/Limit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace alloclint {

llvm::StringRef originName(InputOrigin Origin) {
  static constexpr llvm::StringLiteral Names[] = {
      "unknown", "argv",      "environment", "file",
      "stdin",   "parameter", "constant",    "hardware"};
  return Names[static_cast<unsigned>(Origin)];
}

std::string newLimitId(std::string Seed, llvm::StringSet<> &Taken) {
  std::string Id;
  do
    Id = llvm::utohexstr(llvm::xxh3_64bits(Seed += ' '), /*LowerCase=*/true, 16)
             .substr(0, 6);
  while (!Taken.insert(Id).second);
  return Id;
}

} // namespace alloclint
