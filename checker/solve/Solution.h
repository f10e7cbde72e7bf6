// A linked program with all that the checks ask of it.

#ifndef ALLOCLINT_SOLVE_SOLUTION_H
#define ALLOCLINT_SOLVE_SOLUTION_H

#include "solve/Buffers.h"
#include "solve/Hazards.h"
#include "solve/Inputs.h"
#include "solve/Reach.h"
#include "solve/SmallRuns.h"
#include <set>

namespace alloclint {

class Solution {
public:
  Solution(llvm::ArrayRef<const Module *> All, const ProgramParts &Parts);

  /// Worked out when first needed, which for most programs is never.
  const Buffers &buffers();
  /// The sites as written that feed a size, sorted by address. Equal lists are
  /// one object.
  using SiteList = std::vector<const Site *>;
  const SiteList &sitesFeeding(const Quantity *Size, const CallChain &Calls);
  const SiteList &sitesSizing(const Buffer &B);
  /// The same sites, the one that is nearest to the allocation first.
  const SiteList &sitesSizingInOrder(const Buffer &B);

  Program P;
  /// For ranking only; see LikelyRuns.h.
  Ranges AsWritten, Repaired;
  SmallRuns Small;
  /// Exact, and for any inputs, whatever is assumed.
  Ranges AnyRun;
  Dataflow Values;
  Judge Strict, Foreseeing;
  /// What may not fit now, and what may not once all that is repaired.
  std::vector<Site> Sites, LaterSites;
  /// The reads of the free memory, with the calls that make them.
  std::vector<std::pair<const Quantity *, const Description *>> MemoryQueries;
  Network Net;
  Reach Paths;
  Inputs Traced;

private:
  std::vector<const Quantity *> prepareNetwork();
  bool counts(const Use &U);
  SiteList searchSites(const Quantity *Size, const CallChain &Calls);

  llvm::DenseMap<const Quantity *, const Site *> SiteAt;
  std::optional<Buffers> Objects;
  std::set<SiteList> Lists;
  std::map<std::pair<unsigned, CallChain>, const SiteList *> Feeding;
  llvm::DenseMap<const Buffer *, const SiteList *> Sizing;
  std::map<const Buffer *, SiteList> SizingInOrder;
};

} // namespace alloclint

#endif
