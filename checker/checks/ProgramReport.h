// What one program makes of its hazards, as data that outlives its solution.

#ifndef ALLOCLINT_CHECKS_PROGRAMREPORT_H
#define ALLOCLINT_CHECKS_PROGRAMREPORT_H

#include "checks/Limits.h"
#include "checks/PlacedFinding.h"
#include "ir/Limit.h"
#include "solve/Programs.h"
#include "support/Encoding.h"

namespace alloclint {

/// The digest of a file's path, and an offset in the file.
using SourcePlace = std::pair<Digest, unsigned>;

struct ProgramFinding {
  SourcePlace Where;
  /// Has no buffers yet, and its views number their modules by position
  /// in the program.
  PlacedFinding Seen;
  DraftLimit Breaks = {};
  /// False if it only sizes a buffer that a reported copy touches.
  bool IsChecked = true;
  /// Nothing in this program runs it, though another program may.
  bool IsDead = false;
  /// For a template that this unit does not instantiate: the template's key.
  uint64_t Template = 0;
  llvm::SmallVector<std::pair<SourcePlace, bool>, 1> Buffers = {};
  /// For an entry that no check has seen: tells it from others at its place.
  uint64_t EntryKey = 0;

  template <class Archive> void fields(Archive &A) {
    A(Where, Seen, Breaks, IsChecked, IsDead, Template, Buffers, EntryKey);
  }
};

/// Adds a described step to the views of each module that has it.
void addToViews(PlacedFinding &Seen, const Program &P, const Quantity *Step);

/// Depends on the program's own modules alone, so it can be cached by them.
struct ProgramReport {
  std::vector<ProgramFinding> Findings;
  std::vector<Finding> AllFree;
  /// The possible hazards in code that runs, whether they fit or not.
  std::vector<SourcePlace> Live;
  ProgramSummary Summary;
  /// Its first limit, if the ledger proves one.
  std::optional<DraftLimit> First;
  /// See Results::Repairs.
  std::vector<std::vector<uint64_t>> Repairs;
  /// Only for measuring.
  std::vector<Site> Sites;
  std::vector<BufferSteps> Buffers;
  /// For each of its modules; see TermFacts.h.
  std::vector<std::vector<uint8_t>> TermFacts;

  template <class Archive> void fields(Archive &A) {
    A(Findings, AllFree, Live, Summary, First, Repairs, Sites, Buffers,
      TermFacts);
  }
};

ProgramReport checkProgram(llvm::ArrayRef<const Module *> Modules,
                           const ProgramParts &Parts);

} // namespace alloclint

#endif
