#include "ir/Finding.h"

namespace alloclint {

llvm::StringRef checkName(Check C) {
  static constexpr llvm::StringLiteral Names[] = {
      "cuda-alloc-size-overflow", "cuda-copy-size-overflow",
      "cuda-host-size-overflow",  "cuda-alloc-all-free-memory",
      "cuda-index-overflow",      "cuda-launch-size-overflow"};
  return Names[static_cast<unsigned>(C)];
}

llvm::StringRef riskName(Risk R) {
  static constexpr llvm::StringLiteral Names[] = {"low", "medium", "high",
                                                  "certain"};
  return Names[static_cast<unsigned>(R)];
}

std::optional<Risk> parseRisk(llvm::StringRef Name) {
  for (Risk R : {Risk::Low, Risk::Medium, Risk::High, Risk::Certain})
    if (Name.equals_insensitive(riskName(R)))
      return R;
  return std::nullopt;
}

} // namespace alloclint
