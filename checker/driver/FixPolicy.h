// The command repairs a buffer whole or not at all. A wider allocation whose
// kernels still index in `int` would turn "out of memory" into wrong numbers.
//
// So a repair takes in the ledger's hidden entries, and one that must leave an
// entry open is unsafe. A plain audit goes by the fixes that are planned now.
// --fix makes them in memory, and starts over without the repairs that fell
// short.

#ifndef ALLOCLINT_DRIVER_FIXPOLICY_H
#define ALLOCLINT_DRIVER_FIXPOLICY_H

#include "report/Report.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/EquivalenceClasses.h"

namespace alloclint {

class FixPolicy {
public:
  FixPolicy(bool IsFixing, bool MakesUnsafe)
      : IsFixing(IsFixing), MakesUnsafe(MakesUnsafe) {}

  /// Takes away the fixes that this run would not make.
  void choose(Results &Found);
  /// The same for fixes that were joined only to save edits, all of which an
  /// earlier choose() has kept. Their repairs stay apart.
  void chooseAgain(Results &Found);
  /// Ends a round. Moves the hidden entries out of R's findings: their edits go
  /// to a finding of the same repair, and those that stay open to R.Entries.
  void fold(Report &R);
  /// After the last round: returns whether a repair fell short. It is then
  /// unsafe, and the rounds must start over. ToOriginal places an entry in the
  /// text that they start from.
  bool giveUpUnfinished(llvm::function_ref<void(Finding &)> ToOriginal);

  bool IsFixing, MakesUnsafe;

private:
  /// The entries that keep each repair from being whole.
  using Blockers =
      llvm::DenseMap<uint64_t, llvm::SmallVector<const Finding *, 1>>;

  uint64_t repairOf(const Finding &F) {
    return Same.getOrInsertLeaderValue(F.InLedger.Repair);
  }
  void join(const Results &Found);
  llvm::DenseSet<uint64_t> started();
  void giveHiddenEdits(std::vector<Finding> &Findings);

  /// Of the names of buffers, over all rounds.
  llvm::EquivalenceClasses<uint64_t> Same;
  /// Buffers that a round has edits for.
  std::vector<uint64_t> Started;
  /// The entries that block a repair: in the latest round, and at the end of
  /// earlier tries.
  std::vector<Finding> Blocking, Unfinished;
};

} // namespace alloclint

#endif
