// Lists the steps that size or index each buffer. Repairs.h joins all buffers
// that share a step, which in a large program is most of them. Runs can tell
// which shared steps stay small, so they need the buffers one by one.

#ifndef ALLOCLINT_SOLVE_BUFFERSTEPS_H
#define ALLOCLINT_SOLVE_BUFFERSTEPS_H

#include "ir/Site.h"
#include "solve/Repairs.h"

namespace alloclint {

/// See Finding::Steps.
uint64_t stepKeyOf(const Quantity *Step);

/// Members are the steps to list.
std::vector<BufferSteps>
listBufferSteps(const Program &P, const Relevance &Matters,
                const Buffers &Objects, const Repairs &Named,
                llvm::ArrayRef<const Quantity *> Members);

} // namespace alloclint

#endif
