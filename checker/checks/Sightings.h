// What one program makes of its sites, as data that outlives its solution.

#ifndef ALLOCLINT_CHECKS_SIGHTINGS_H
#define ALLOCLINT_CHECKS_SIGHTINGS_H

#include "checks/Fault.h"
#include "ir/Limit.h"
#include "solve/Programs.h"
#include "support/Encoding.h"

namespace alloclint {

/// The digest of a file's path, and an offset in the file.
using SourcePlace = std::pair<Digest, unsigned>;

/// The limit of one verdict, before those that are alike are merged.
struct DraftLimit {
  Limit Shown;
  /// The same for all that break together: `w * h` for `w * h - 1` too.
  std::string Key;
  /// Its condition is the value itself, and not a bound on a counter in it.
  bool IsExact = false;
  /// No run gets there, or nothing says that one would.
  bool IsRemote = false;

  /// Of those that break together, the least is shown.
  auto order() const {
    return std::tuple(IsRemote, !IsExact,
                      Shown.LargestEqual.value_or(UINT64_MAX),
                      Shown.Inputs.size(), Shown.Condition.size());
  }

  template <class Archive> void fields(Archive &A) {
    A(Shown, Key, IsExact, IsRemote);
  }
};

struct Sighting {
  SourcePlace Where;
  /// Has no buffers yet, and one view, whose module is numbered by its position
  /// in the program.
  Fault Seen;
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

/// Depends on the program's own modules alone, so it can be cached by them.
struct ProgramReport {
  std::vector<Sighting> Sightings;
  std::vector<Finding> AllFree;
  /// The candidates in code that runs, whether they fit or not.
  std::vector<SourcePlace> Live;
  ProgramSummary Summary;
  /// Its first limit, if the ledger proves one.
  std::optional<DraftLimit> First;
  /// See Results::Repairs.
  std::vector<std::vector<uint64_t>> Repairs;
  /// For each of its modules; see TermFacts.h.
  std::vector<std::vector<uint8_t>> TermFacts;

  template <class Archive> void fields(Archive &A) {
    A(Sightings, AllFree, Live, Summary, First, Repairs, TermFacts);
  }
};

ProgramReport checkProgram(llvm::ArrayRef<const Module *> Modules,
                           const ProgramParts &Parts);

} // namespace alloclint

#endif
