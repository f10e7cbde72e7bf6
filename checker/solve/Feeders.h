// Marks all that goes into some values, however indirectly. Unlike Dataflow.h
// it leaves nothing out, so a proof can rest on it.

#ifndef ALLOCLINT_SOLVE_FEEDERS_H
#define ALLOCLINT_SOLVE_FEEDERS_H

#include "solve/Program.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace alloclint {

/// Visits V's operands, and the guard or number of rounds that limits it.
template <typename Function>
void forEachFeeder(const Quantity *V, Function Visit) {
  for (const Quantity *Operand : V->Operands)
    Visit(Operand);
  if (V->Limit)
    Visit(V->Limit);
}

/// Whether a walk goes on from a value to one of its feeders.
using FeederFilter =
    llvm::function_ref<bool(const Quantity *V, const Quantity *Feeder)>;

/// Roots and all that feeds them, by ID. Follows may be null.
llvm::BitVector feedersOf(const Program &P,
                          llvm::ArrayRef<const Quantity *> Roots,
                          FeederFilter Follows = nullptr);

/// The values that are used for one of the purposes that Wanted accepts.
std::vector<const Quantity *> sinksOf(const Program &P,
                                      llvm::function_ref<bool(Purpose)> Wanted);

/// A filter for what becomes part of a value's magnitude, which a guard does
/// not.
inline bool isOperandOf(const Quantity *V, const Quantity *Feeder) {
  return V->Kind == Op::Bound || V->Kind == Op::Call ? Feeder == V->Operands[0]
                                                     : Feeder != V->Limit;
}

inline bool isGrid(Purpose For) {
  return For == Purpose::GridX || For == Purpose::GridYZ;
}
inline bool isGpuAllocation(Purpose For) {
  return For == Purpose::DeviceAlloc || For == Purpose::OtherGpuAlloc;
}

} // namespace alloclint

#endif
