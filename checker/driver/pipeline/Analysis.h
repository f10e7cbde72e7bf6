// The stages after extraction: link, check, and plan the fixes.

#ifndef ALLOCLINT_DRIVER_PIPELINE_ANALYSIS_H
#define ALLOCLINT_DRIVER_PIPELINE_ANALYSIS_H

#include "checks/Checks.h"
#include "fix/Planner.h"
#include "measure/Rerank.h"

namespace alloclint {

/// Which fixes to plan. By default, those of the plugin: it sees one file, and
/// gets the findings alone.
struct FixRequest {
  using Filter = llvm::function_ref<bool(const Finding &)>;

  /// The command gets the ledger's hidden entries too.
  bool IsCommand = false;
  /// Plan guards in place of wider types; or as --whole-program would.
  bool Guards = false, AsWholeProgram = false;
  /// Its level comes from the modules.
  PlanOptions Plan = {};
  /// See FindingToFix::MayShare. Null stands for all.
  Filter MayShare = nullptr;
};

class Analysis {
public:
  /// Links and checks the modules, which must outlive this.
  explicit Analysis(std::vector<const Module *> All)
      : Modules(std::move(All)), Found(runChecks(Modules)) {}
  /// Known is what the checks made of the modules.
  Analysis(std::vector<const Module *> All, Checked Known)
      : Modules(std::move(All)), Found(std::move(Known)) {}

  /// Ranks all that follows by the runs.
  void follow(Runs &Measured) { rerank(Found, Modules, Measured); }

  /// The findings with their fixes. It is cheap to ask again with another veto.
  Results results(FixRequest Request = {}) const;

  /// What the checks found, for a caller that leaves some of it alone.
  Checked &checked() { return Found; }

private:
  std::vector<const Module *> Modules;
  Checked Found;
};

} // namespace alloclint

#endif
