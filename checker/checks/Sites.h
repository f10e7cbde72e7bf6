// Lists the sites that a run would have to measure: the steps of each finding,
// and those of each open entry.

#ifndef ALLOCLINT_CHECKS_SITES_H
#define ALLOCLINT_CHECKS_SITES_H

#include "checks/ProgramReport.h"
#include "solve/Ledger.h"

namespace alloclint {

class SiteWriter {
public:
  SiteWriter(Solution &S, std::vector<Site> &Sites) : S(S), Sites(Sites) {}

  /// Each makes the site one of Seen's. Not every entry has one.
  void add(const Quantity *Step, PlacedFinding &Seen);
  void add(const Entry &E, PlacedFinding &Seen);

  /// The steps that findings have, for listBufferSteps().
  std::vector<const Quantity *> Steps;

private:
  bool undoesWidening(const Quantity *V) const;
  void addStep(const Quantity *Step, PlacedFinding &Seen);
  void add(Site New, const Quantity *Value, PlacedFinding &Seen);

  Solution &S;
  std::vector<Site> &Sites;
  llvm::DenseSet<std::pair<SiteKey, const Quantity *>> Listed;
};

} // namespace alloclint

#endif
