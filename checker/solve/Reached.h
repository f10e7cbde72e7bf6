// Tells a range that a run fills from one that only holds what the run does.
//
//   int i = blockIdx.x * blockDim.x + threadIdx.x;     with a known grid, some
//   if (i < n) to[i * 3] = 0;                          thread has 3 * (n - 1)
//   to[keys[i] % n * 3] = 0;                           here none need have it

#ifndef ALLOCLINT_SOLVE_REACHED_H
#define ALLOCLINT_SOLVE_REACHED_H

#include "solve/Ranges.h"

namespace alloclint {

/// Whether some thread or round computes the top of Known.uncut(Step).
bool reachesTop(const Quantity *Step, Ranges &Known);

} // namespace alloclint

#endif
