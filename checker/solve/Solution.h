// A linked program with all that the checks ask of it.

#ifndef ALLOCLINT_SOLVE_SOLUTION_H
#define ALLOCLINT_SOLVE_SOLUTION_H

#include "solve/Buffers.h"
#include "solve/Factors.h"
#include "solve/Hazards.h"
#include "solve/Reach.h"
#include "solve/SmallRuns.h"
#include "solve/Summaries.h"
#include <set>

namespace alloclint {

class Solution {
public:
  Solution(llvm::ArrayRef<const Module *> All, const ProgramParts &Parts);

  /// Worked out when first needed, which for most programs is never.
  const Buffers &buffers();
  /// The hazards as written that feed a size, sorted by address. Equal lists
  /// are one object.
  using HazardList = std::vector<const Hazard *>;
  const HazardList &hazardsFeeding(const Quantity *Size,
                                   const CallChain &Calls);
  const HazardList &hazardsSizing(const Buffer &B);
  /// The same hazards, the one that is nearest to the allocation first.
  const HazardList &hazardsSizingInOrder(const Buffer &B);

  Program P;
  /// For ranking only; see LikelyRuns.h.
  Ranges AsWritten, Repaired;
  SmallRuns Small;
  /// Exact, and for any inputs, whatever is assumed.
  Ranges AnyRun;
  Dataflow Values;
  FactorCounter WrittenFactors, RepairedFactors;
  /// What may not fit now, and what may not once all that is repaired.
  std::vector<Hazard> Hazards, LaterHazards;
  /// The reads of the free memory, with the calls that make them.
  std::vector<std::pair<const Quantity *, const Description *>> MemoryQueries;
  Network Net;
  Reach Paths;
  PointerGraph Pointers;
  Summaries Traced;

private:
  std::vector<const Quantity *> prepareNetwork();
  bool counts(const Use &U);
  HazardList searchHazards(const Quantity *Size, const CallChain &Calls);

  llvm::DenseMap<const Quantity *, const Hazard *> HazardAt;
  std::optional<Buffers> Objects;
  std::set<HazardList> Lists;
  std::map<std::pair<unsigned, CallChain>, const HazardList *> Feeding;
  llvm::DenseMap<const Buffer *, const HazardList *> Sizing;
  std::map<const Buffer *, HazardList> SizingInOrder;
};

} // namespace alloclint

#endif
