// All that has to hold for a program to work, whatever its risk.
//
// The ledger has one entry for each step that matters; see Relevance.h. Given
// the ranges of some runs, each entry is proved or open. What cannot be judged
// at all is unseen. Drafted, limits and "0 left" come from here, and never
// from the findings that are shown.

#ifndef ALLOCLINT_SOLVE_LEDGER_H
#define ALLOCLINT_SOLVE_LEDGER_H

#include "solve/Buffers.h"
#include "solve/Relevance.h"

namespace alloclint {

struct Entry {
  enum Claim : uint8_t {
    /// The step At fits its type.
    Fits,
    /// Input's value fits each type that it is read through.
    IsRead,
    /// The unsigned At is not below zero where its value is observed. Other is
    /// the value that it is compared with, if that is all that observes it.
    StaysAboveZero,
    /// The `float` At holds its integer exactly.
    IsExact,
    /// The loaded narrow value At can number all the elements that it indexes.
    CountsElements,
    /// The hardware allows the product of Sides.
    Launches,
    /// A guard that stops the program lets At pass.
    Passes,
    /// Nothing can be said: Subject is out of sight.
    Unseen
  };

  Claim Says = Fits;
  const Quantity *At = nullptr;
  /// What a message quotes, or null; and the place in any case.
  const Description *Shown = nullptr;
  const Module *Home = nullptr;
  Position Where;
  /// The most that At, or the product of Sides, may be.
  Number Most = 0;
  /// A wider type would prove it.
  bool TakesWiderType = false;

  const Quantity *Other = nullptr;
  const InputVariable *Input = nullptr;
  const Use *Subscript = nullptr;
  llvm::SmallVector<const Quantity *, 3> Sides = {};
  /// All three sides of that launch's grid.
  llvm::SmallVector<const Quantity *, 3> Grid = {};
  /// For one side of a grid: its number; see PlacedFinding::Sides.
  unsigned Side = NoIndex;
  /// Which of Shown's sites it is; Whole for a product of grid and block.
  SitePart Part = SitePart::Whole;
  /// Such as "the y side of the grid", or for an unseen entry a whole sentence.
  std::string Subject = {};
};

class Ledger {
public:
  Ledger(const Program &P, SmallRuns &Small, Ranges &AnyRun,
         const Buffers &Objects);

  bool isProved(const Entry &E, Ranges &Known) const;
  /// Whether E fails in each of the runs that gets to it: wherever it is
  /// computed, or with InAnyThread at least in its last thread or round.
  bool mustFail(const Entry &E, Ranges &Known, bool InAnyThread = false) const;
  /// The mathematical values of what E limits.
  static Interval measure(const Entry &E, Ranges &Known);

  const Relevance Matters;
  std::vector<Entry> Entries;

private:
  Entry &add(Entry::Claim Says, const Quantity *At, Number Most);
  void addSteps();
  void addInputs();
  void addObservers();
  void addLoadedIndices();
  void addLaunch(const Program::Part &Part, const LaunchEntry &Launch);
  void addRefusal(const Program::Part &Part, const Refusal &Guard);
  void addBlindSpot(const Program::Part &Part, const BlindSpot &Spot);
  /// Whether each buffer that the subscript may touch has at most this many
  /// elements.
  bool isShort(const Use &Subscript, Number Elements, Ranges &Known) const;

  const Program &P;
  SmallRuns &Small;
  Ranges &AnyRun;
  const Buffers &Objects;
  std::vector<const Use *> Allocations;
  /// The inputs that by themselves count a buffer's elements.
  llvm::DenseSet<const InputVariable *> Counts;
};

} // namespace alloclint

#endif
