// Finds the calls that compute with 32-bit integers where no expression shows
// it.
//
//   std::partial_sum(counts, counts + n, starts);    Each sum may overflow.
//
// The graph has no step for these, so the ledger takes them for unseen.

#ifndef ALLOCLINT_EXTRACT_LOWER_HIDDENARITHMETIC_H
#define ALLOCLINT_EXTRACT_LOWER_HIDDENARITHMETIC_H

#include "extract/ValueGraph.h"
#include "extract/lower/CallShape.h"
#include "extract/lower/Operand.h"

namespace alloclint {

void noteHiddenArithmetic(ValueGraph &Graph, const CallShape &Call,
                          llvm::ArrayRef<Operand> Arguments);

} // namespace alloclint

#endif
