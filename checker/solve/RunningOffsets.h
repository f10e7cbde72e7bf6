// Variables that loops add to, but that no loop's condition limits:
//
//   int at = 0;
//   for (int y = 0; y < h; ++y)
//     for (int x = 0; x < w; ++x)
//       image[at++] = 0;            `at` gets to w * h, with no product in
//       sight

#ifndef ALLOCLINT_SOLVE_RUNNINGOFFSETS_H
#define ALLOCLINT_SOLVE_RUNNINGOFFSETS_H

#include "solve/Ranges.h"

namespace alloclint {

struct RunningOffset {
  /// What it starts from, and what one round adds.
  const Quantity *First, *Step;
  /// The most that all rounds of the loops around it add.
  Number Total;
};

/// The value at the head of the loop whose variable Read reads, or null.
const Quantity *loopHeadOf(const Quantity *Read);

/// Nothing unless a counted loop adds to the variable with this head.
std::optional<RunningOffset> asRunningOffset(const Quantity *Head,
                                             Ranges &Known);

} // namespace alloclint

#endif
