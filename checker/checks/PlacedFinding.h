// What the checks hand to the planner of fixes.

#ifndef ALLOCLINT_CHECKS_PLACEDFINDING_H
#define ALLOCLINT_CHECKS_PLACEDFINDING_H

#include "ir/Finding.h"
#include "llvm/ADT/SmallVector.h"

namespace alloclint {

/// One place where a value may not fit. It has no fix yet.
struct PlacedFinding {
  /// How one module sees it: the indices of its steps in Module::Hazards.
  struct View {
    unsigned Module;
    llvm::SmallVector<unsigned, 2> Steps;

    template <class Archive> void fields(Archive &A) { A(Module, Steps); }
  };
  /// For a copy: a finding that sizes its buffer, or one of those it may have.
  struct Allocation {
    unsigned Sizing;
    bool IsCertain;

    template <class Archive> void fields(Archive &A) { A(Sizing, IsCertain); }
  };

  /// Its message still lacks the remedy and the risk; see finish().
  Finding Shown;
  /// False if it is suppressed, below the minimum risk, or not checked.
  bool IsReported = false, IsSuppressed = false;
  /// False for a grid's y or z side, where no wider type helps.
  bool TakesRemedy = true;
  llvm::SmallVector<View, 1> Views;
  /// The sides of grids that it is about, which only a guard can help. A module
  /// numbers them by launch, three for each.
  llvm::SmallVector<View, 0> Sides;
  llvm::SmallVector<Allocation, 1> Buffers;

  void finish(llvm::StringRef Remedy);

  template <class Archive> void fields(Archive &A) {
    A(Shown, IsReported, IsSuppressed, TakesRemedy, Views, Sides, Buffers);
  }
};

} // namespace alloclint

#endif
