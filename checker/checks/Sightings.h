// What one program makes of its sites, as data that outlives its solution.

#ifndef ALLOCLINT_CHECKS_SIGHTINGS_H
#define ALLOCLINT_CHECKS_SIGHTINGS_H

#include "checks/Checks.h"
#include "checks/Ranking.h"

namespace alloclint {

/// A file and an offset in it.
using SourcePlace = std::pair<llvm::StringRef, unsigned>;

struct Sighting {
  SourcePlace Where;
  /// Has one view, and no buffers yet.
  Fault Seen;
  DraftLimit Breaks = {};
  /// False if it only sizes a buffer that a reported copy touches.
  bool IsChecked = true;
  /// Nothing in this program runs it, though another program may.
  bool IsDead = false;
  /// For a template that this unit does not instantiate: the template's key.
  uint64_t Template = 0;
  llvm::SmallVector<std::pair<SourcePlace, bool>, 1> Buffers = {};
};

struct ProgramReport {
  std::vector<Sighting> Sightings;
  std::vector<Finding> AllFree;
  /// The candidates in code that runs, whether they fit or not.
  std::vector<SourcePlace> Live;
  ProgramSummary Summary;
};

ProgramReport checkProgram(llvm::ArrayRef<const Module *> Modules,
                           const ProgramParts &Parts);

} // namespace alloclint

#endif
