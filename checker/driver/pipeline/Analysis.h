// The stages after extraction: link, check, and plan the fixes.

#ifndef ALLOCLINT_DRIVER_PIPELINE_ANALYSIS_H
#define ALLOCLINT_DRIVER_PIPELINE_ANALYSIS_H

#include "checks/Checks.h"
#include "fix/Planner.h"
#include "measure/Rerank.h"

namespace alloclint {

/// Who the fixes are planned for.
enum class Fixer : uint8_t {
  /// It sees one file, and gets the findings alone.
  Plugin,
  /// It gets the ledger's hidden entries too.
  Command,
  /// The same, and it makes the unsafe fixes along with the safe ones.
  UnsafeCommand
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
  Results results(Fixer For = Fixer::Plugin, FixVeto Veto = nullptr) const;

private:
  std::vector<const Module *> Modules;
  Checked Found;
};

} // namespace alloclint

#endif
