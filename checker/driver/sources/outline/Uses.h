// Records what code and macro bodies call, and the signs of GPU code in them:
// size calls, kernels, launches and the names of GPU libraries.

#ifndef ALLOCLINT_DRIVER_SOURCES_OUTLINE_USES_H
#define ALLOCLINT_DRIVER_SOURCES_OUTLINE_USES_H

#include "driver/sources/outline/Conditionals.h"
#include "models/SizeApiNames.h"

namespace alloclint::outlining {

class Uses {
public:
  Uses(Tokens &Words, const Conditionals &Branches, Outline &Result)
      : Words(Words), Branches(Branches), Result(Result) {}

  /// For each word of code or of a macro's body, in order. Owner is the
  /// function or macro whose body it is in, or null.
  void read(size_t I, Outline::Definition *Owner);
  void noteVendor(GpuVendor Vendor);

private:
  void kernelCode(size_t I, const Outline::Definition *Owner);
  void kernel(size_t Keyword, NameId Macro);
  Outline::Call callAt(size_t I, NameId Macro);

  Tokens &Words;
  const Conditionals &Branches;
  Outline &Result;
  llvm::DenseSet<int> BranchesWithDeviceCode;
  llvm::DenseSet<std::pair<NameId, int>> CalledInBranch;
};

} // namespace alloclint::outlining

#endif
