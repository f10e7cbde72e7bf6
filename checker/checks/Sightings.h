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

  template <class Archive> void fields(Archive &A) {
    A(Where, Seen, Breaks, IsChecked, IsDead, Template, Buffers);
  }
};

/// Depends on the program's own modules alone, so it can be cached by them.
struct ProgramReport {
  std::vector<Sighting> Sightings;
  std::vector<Finding> AllFree;
  /// The candidates in code that runs, whether they fit or not.
  std::vector<SourcePlace> Live;
  ProgramSummary Summary;

  template <class Archive> void fields(Archive &A) {
    A(Sightings, AllFree, Live, Summary);
  }
};

ProgramReport checkProgram(llvm::ArrayRef<const Module *> Modules,
                           const ProgramParts &Parts);

} // namespace alloclint

#endif
