// Decides what --fix repairs when there are runs: the buffers that break before
// the GPU is full, each whole.
//
// Two kinds of step would otherwise bring in most of a large program:
//  - One that the runs show to hold until then. It is widened with its buffer
//    where it can be, but it blocks no repair.
//  - One that also sizes a buffer which does not break, such as the number of
//    atoms. It stays as it is, and that buffer still fails where it did.

#ifndef ALLOCLINT_MEASURE_CHOOSEREPAIRS_H
#define ALLOCLINT_MEASURE_CHOOSEREPAIRS_H

#include "checks/Checks.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

/// What lasts from one round of fixes to the next.
struct RepairChoice {
  /// The names of the buffers, which no longer break once a round has fixed
  /// them.
  llvm::DenseSet<uint64_t> Buffers;
  /// Leave out the steps that hold; and whether that would leave out any.
  bool IsLeast = false, CanBeLess = false;
};

/// Sets the repair of each finding, which has its measurement.
void chooseRepairs(Checked &Found, RepairChoice &Choice);

} // namespace alloclint

#endif
