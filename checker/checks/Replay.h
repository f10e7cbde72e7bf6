// Works out what a compiled program really passes to a sink when a hazard
// wraps, by running the steps in between in their own types.

#ifndef ALLOCLINT_CHECKS_REPLAY_H
#define ALLOCLINT_CHECKS_REPLAY_H

#include "checks/DraftFinding.h"

namespace alloclint {

struct Replayed {
  /// What the sink is given, and what it would be with no step cut short.
  Number Actual, Intended;
};

/// Nothing unless every operand on the way has one known value.
std::optional<Replayed> replay(Solution &S, const DraftFinding &V);

} // namespace alloclint

#endif
