// Counts the factors of a product, for a first risk where no input is known.

#ifndef ALLOCLINT_SOLVE_FACTORS_H
#define ALLOCLINT_SOLVE_FACTORS_H

#include "solve/Ranges.h"

namespace alloclint {

/// What a value is a product of.
struct Factors {
  unsigned RunTime = 0;
  Number Constant = 1;
  bool HasSizeof = false;
  /// One run-time factor is the number of GPUs, too few to make a volume.
  bool HasDeviceCount = false;

  /// The risk where nothing is known of the inputs.
  Risk risk() const {
    if (RunTime - HasDeviceCount >= 3 || Constant >= 65536)
      return Risk::High;
    return RunTime >= 2 || Constant >= 32 ? Risk::Medium : Risk::Low;
  }
};

class FactorCounter {
public:
  explicit FactorCounter(Ranges &Known) : R(Known) {}

  /// Looks through named values, so `n * 4` after `n = w * h` has two factors.
  Factors of(const Quantity *V);

private:
  Factors count(const Quantity *V);

  Ranges &R;
  llvm::DenseMap<const Quantity *, Factors> Factored;
};

} // namespace alloclint

#endif
