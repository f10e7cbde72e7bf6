// Ranks findings and limits by what runs show, and says which repairs to make.
// It closes no entry of the ledger.

#ifndef ALLOCLINT_MEASURE_RERANK_H
#define ALLOCLINT_MEASURE_RERANK_H

#include "checks/Checks.h"
#include "measure/Runs.h"

namespace alloclint {

void rerank(Checked &Found, llvm::ArrayRef<const Module *> Modules,
            Runs &Measured);

} // namespace alloclint

#endif
