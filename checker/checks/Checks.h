// Runs every check on every program of a tree, and merges what they say of one
// place in the source.

#ifndef ALLOCLINT_CHECKS_CHECKS_H
#define ALLOCLINT_CHECKS_CHECKS_H

#include "checks/ProgramReport.h"

namespace alloclint {

struct Checked {
  /// Ordered by file and offset, and then the same for the hidden ones.
  std::vector<PlacedFinding> Findings;
  /// All but those findings.
  Results Rest;
  /// For each module, the programs that link it.
  std::vector<llvm::SmallVector<unsigned, 1>> ProgramsOf;
  /// For each module: what any of those programs leaves possible for the terms
  /// of its two surveys.
  std::vector<std::vector<uint8_t>> TermFacts;
  /// For each module: whether all of those programs have a main().
  std::vector<bool> IsInProgram;
};

/// Reports has what checkProgram() gave for each of the programs.
Checked mergeReports(llvm::ArrayRef<const Module *> Modules,
                     llvm::ArrayRef<ProgramParts> Programs,
                     std::vector<ProgramReport> Reports);

Checked runChecks(llvm::ArrayRef<const Module *> Modules);

} // namespace alloclint

#endif
