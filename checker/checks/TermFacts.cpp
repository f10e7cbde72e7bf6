#include "checks/TermFacts.h"

#include "solve/Evaluate.h"
#include "solve/Feeders.h"
#include "solve/Steps.h"

using namespace llvm;
using namespace alloclint::fix;

namespace alloclint {

/// By ID: what gets to a size, an offset or a test whole, and not as a
/// remainder.
static BitVector findCounts(const Program &P) {
  std::vector<const Quantity *> Ends = sinksOf(P, [](Purpose) { return true; });
  for (const Test &T : P.AllTests)
    Ends.insert(Ends.end(), {T.Left, T.Right});
  return feedersOf(P, Ends, [](const Quantity *V, const Quantity *Feeder) {
    return isOperandOf(V, Feeder) && V->Kind != Op::Rem && V->Kind != Op::Xor;
  });
}

static uint8_t factsOf(Solution &S, const Quantity *V,
                       const BitVector &Counts) {
  if (!V->isNarrow() || V->IsNeverRun)
    return 0;
  auto IsNegative = [&](const Quantity *Each) {
    return S.AnyRun.of(Each).Lo < 0;
  };
  uint8_t Facts = 0;
  if (IsNegative(V))
    Facts |= GoesNegative;
  if (S.Small.wraps(V))
    Facts |= Wraps;
  if (V->isProduct() && !fits(V, S.AnyRun))
    Facts |= TooLarge | (V->Type.Signed || Counts[V->Id] ? 0 : MayBeHash);
  if (!Interval{INT32_MIN, INT32_MAX}.contains(S.Small.Known.of(V)))
    Facts |= UsesTopBit;
  if (V->isOperation() && V->Kind != Op::Convert)
    for (auto [Index, Operand] : enumerate(V->Operands))
      if ((Operand->Type.isUnsigned() || V->Type.isUnsigned()) &&
          Index < V->inputs().size() && observes(*V, Index) &&
          IsNegative(Operand))
        Facts |= ObservesNegative;
  return Facts;
}

static std::vector<uint8_t> factsIn(Solution &S, const Program::Part &Part,
                                    const BitVector &Counts) {
  std::vector<uint8_t> All;
  for (const Term &T : concat<const Term>(Part.Data->Repairs.Terms,
                                          Part.Data->WholeRepairs.Terms)) {
    uint8_t &Facts = All.emplace_back(T.Facts);
    for (unsigned Node : T.Nodes)
      Facts |= factsOf(S, Part.Nodes[Node], Counts);
    for (unsigned Node : T.Conversions)
      if (S.Small.wraps(Part.Nodes[Node]))
        Facts |= ConversionWraps;
  }
  return All;
}

std::vector<std::vector<uint8_t>> findTermFacts(Solution &S) {
  const BitVector Counts = findCounts(S.P);
  std::vector<std::vector<uint8_t>> All;
  All.reserve(S.P.Parts.size());
  for (const Program::Part &Part : S.P.Parts)
    All.push_back(factsIn(S, Part, Counts));
  return All;
}

} // namespace alloclint
