// Revises the risk of each verdict by the inputs that reach it, and says at
// which inputs it breaks.
//
//   certain  the source's own values, or assumed ones, overflow on some call
//   high     an input reaches it, and it is that input's first limit or within
//            1000 times the defaults
//   medium   an input reaches it
//   low      no input does, nothing calls it, or a larger size ends the run
//   first
//
// Where nothing is known of the inputs, the check's own risk stands.

#ifndef ALLOCLINT_CHECKS_RANKING_H
#define ALLOCLINT_CHECKS_RANKING_H

#include "checks/Memory.h"
#include "checks/Proofs.h"
#include "checks/Sightings.h"
#include "checks/Verdict.h"
#include "ir/Limit.h"

namespace alloclint {

class Ranking {
public:
  explicit Ranking(Solution &S) : S(S) {}

  /// The sizes must come before the indices.
  void rank(llvm::MutableArrayRef<Verdict> Verdicts);
  DraftLimit limitOf(const Verdict &V);
  /// The proved first limit. Drafts are those of the findings, one of which it
  /// may be.
  DraftLimit limitOf(const Proofs::FirstLimit &First,
                     llvm::ArrayRef<const DraftLimit *> Drafts);
  /// About the size at which all inputs together fill the GPU, if they can.
  std::optional<Number> sizeThatFillsGpu();
  /// Adds to a summary what the assumptions come to.
  void summarize(llvm::ArrayRef<Verdict> Verdicts, ProgramSummary &Summary);

private:
  /// Where a site breaks under one chain of calls.
  struct Break {
    const Formula *Size = nullptr;
    /// The largest value that all inputs can have; nothing if they do not
    /// decide.
    std::optional<uint64_t> Largest = {};
    bool IsPossible = true, IsTraced = false;
  };

  Break breakOf(Inputs &Traced, const Verdict &V, const CallChain &Calls);
  const Formula *formulaOf(Inputs &Traced, const Verdict &V,
                           const CallChain &Calls);
  bool prove(Verdict &V, llvm::ArrayRef<CallChain> Chains);
  Break earliest(Verdict &V, llvm::ArrayRef<CallChain> Chains);
  Number guessFor(unsigned Input, const Verdict &V, const Formula &Size);
  std::string whyLow(const Verdict &V, const Break &At);
  void rankByInputs(Verdict &V, const Break &At,
                    const llvm::DenseMap<unsigned, uint64_t> &First);
  Number deviceBytes(Inputs &Traced, const Verdict &V, const Break &At);
  Memory &memory(Inputs &Traced);

  Solution &S;
  llvm::DenseSet<const Site *> Certain;
  /// For an overflow of constants, which are then the inputs to speak of.
  std::optional<Inputs> Constants;
  std::map<const Inputs *, Memory> Memories;
  std::map<std::pair<const Formula *, Number>, std::optional<uint64_t>> Solved;
};

} // namespace alloclint

#endif
