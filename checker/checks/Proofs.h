// What the ledger proves of one program: with the assumptions, on a full GPU,
// and with all inputs at one size.

#ifndef ALLOCLINT_CHECKS_PROOFS_H
#define ALLOCLINT_CHECKS_PROOFS_H

#include "solve/ExactRuns.h"
#include "solve/Ledger.h"
#include "solve/Solution.h"

namespace alloclint {

class Proofs {
public:
  /// FullAt is the size of the inputs that fills the GPU, if that is known.
  Proofs(Solution &S, std::optional<Number> FullAt);

  /// Whether it fails wherever it runs, given the assumptions.
  bool isCertain(const Entry &E) const { return Certain.contains(&E); }
  Interval measure(const Entry &E) { return Ledger::measure(E, assumed()); }
  bool breaksBeforeGpuIsFull(const Entry &E);
  /// Whether no wider type is needed until long after the GPU is full.
  bool isRemote();

  struct FirstLimit {
    std::vector<const InputVariable *> Inputs;
    /// All entries are proved with each of Inputs at Largest. With one more,
    /// Breaks is not. Largest is 0 if no size is proved, and Breaks is null if
    /// all are.
    uint64_t Largest = 0;
    const Entry *Breaks = nullptr;
    /// With one more, Breaks must fail.
    bool IsTight = false;
  };
  /// Likely is tried first, which mostly saves the search.
  FirstLimit findFirstLimit(std::optional<uint64_t> Likely);

  const Ledger Book;
  /// The entries that are not proved, given the assumptions.
  std::vector<const Entry *> Open;

private:
  Ranges &assumed() { return Assumed ? *Assumed : S.AnyRun; }
  Ranges with(ChosenRuns::Choice Values) const {
    return {S.P, ChosenRuns(S.Small, std::move(Values))};
  }
  std::vector<const InputVariable *> inputsIn(const llvm::BitVector &Set) const;

  std::vector<const InputVariable *> sizeConstants();
  /// The ranges of the factors of the assumed products.
  using Box = llvm::SmallDenseMap<const InputVariable *, Interval>;
  bool holdsIn(Box Sides, llvm::function_ref<bool(Ranges &)> Holds,
               unsigned &Budget) const;
  bool isUnreadable(Ranges &Known) const;
  bool holdsAsAssumed(llvm::function_ref<bool(Ranges &)> Holds);
  FirstLimit search(std::vector<const InputVariable *> Inputs,
                    std::optional<uint64_t> Likely);

  Solution &S;
  std::optional<Number> FullAt;
  std::optional<Ranges> Assumed, OnFullGpu;
  /// The entries that some choice of inputs may leave open.
  std::vector<const Entry *> Undecided;
  llvm::DenseSet<const Entry *> Certain;
  /// How many more boxes all entries together may try.
  unsigned BoxesLeft = 1 << 17;
};

} // namespace alloclint

#endif
