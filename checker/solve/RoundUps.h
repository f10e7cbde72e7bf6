// Products that only undo a division. Ranges lose the tie between the two
// operations, so the ledger may keep these open, but they are no findings.

#ifndef ALLOCLINT_SOLVE_ROUNDUPS_H
#define ALLOCLINT_SOLVE_ROUNDUPS_H

#include "solve/Ranges.h"

namespace alloclint {

/// Whether a product is like (n + b - 1) / b * b.
bool isRoundUp(const Quantity *Product, Ranges &Known);

/// Whether a product is where a part of some number starts, as i * (n / k) is
/// for i < k, and i * b for i < n / b. It is then no more than n.
bool isOffsetOfPart(const Quantity *Product, Ranges &Known);

} // namespace alloclint

#endif
