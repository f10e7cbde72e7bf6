// The operations that can overflow, and whether one does.

#ifndef ALLOCLINT_SOLVE_STEPS_H
#define ALLOCLINT_SOLVE_STEPS_H

#include "solve/Ranges.h"

namespace alloclint {

/// Whether V is a sum, difference, product, shift, negation or conversion that
/// the program computes, and whose result is an integer.
bool isStep(const Quantity &V);

/// Whether V converts an integer to `float`, which counts exactly only up to
/// MostInFloat.
bool isRounding(const Quantity &V);
inline constexpr Number MostInFloat = 0x1p24L;

/// The mathematical values that V can stand for. An unsigned type takes in the
/// negative ones that can wrap back; see Evaluate.h.
Interval roomIn(const Quantity &V);

/// Whether these ranges prove that the step does not overflow.
bool fits(const Quantity *Step, Ranges &Known);

/// Whether they prove that it does, wherever it runs.
bool mustOverflow(const Quantity *Step, Ranges &Known);

/// Whether a guard leaves a side of a grid no value, as `n > 64` does where n
/// is at most 64.
bool neverRuns(const Quantity *Side, Ranges &Known);

HazardKind kindOf(const Quantity &Step);

} // namespace alloclint

#endif
