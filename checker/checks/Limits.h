// Says which buffer or launch a finding limits, and in the user's terms how
// far.

#ifndef ALLOCLINT_CHECKS_LIMITS_H
#define ALLOCLINT_CHECKS_LIMITS_H

#include "checks/DraftFinding.h"
#include "checks/Memory.h"
#include "checks/Proofs.h"
#include "checks/Ranking.h"
#include "ir/Limit.h"
#include <cmath>
#include <set>

namespace alloclint {

/// The limit of one finding, before those that are alike are merged.
struct DraftLimit {
  Limit Shown;
  /// Drafts that have the same formula, or the same member for their buffer,
  /// are one limit.
  std::string FormulaKey, MemberKey;
  /// So are those with the same key here, among the limits that have no
  /// formula.
  std::string PlaceKey;
  /// See Break::Load. 0 if nothing is known.
  double Load = 0;
  /// Its condition is the value itself, and not a bound on a counter in it.
  bool IsExact = false;
  /// No run gets there, or nothing says that one would.
  bool IsRemote = false;
  /// Nothing on the GPU is seen to grow with it; its own buffer is not there.
  bool IsOnHost = false;
  bool IsHostBuffer = false;
  /// See Memory::isTable().
  bool IsTable = false;
  /// For a library: the main file of the entry point.
  std::string EntryFile = {};

  /// What breaks on the least memory comes first.
  auto order() const {
    // Sizes within a hundredth of each other differ only by rounding.
    const double Memory =
        Load > 0 ? std::round(100 * std::log(Load)) : HUGE_VAL;
    return std::tuple(!Shown.IsProved, IsRemote, IsOnHost, IsTable,
                      Shown.Unit.empty(), Memory,
                      Shown.LargestEqual.value_or(UINT64_MAX), !IsExact,
                      Shown.Size.empty(), Shown.Bytes, Shown.Condition.size());
  }

  template <class Archive> void fields(Archive &A) {
    A(Shown, FormulaKey, MemberKey, PlaceKey, Load, IsExact, IsRemote, IsOnHost,
      IsHostBuffer, IsTable, EntryFile);
  }
};

class LimitWriter {
public:
  LimitWriter(Solution &S, const Memory &Held) : S(S), Held(Held) {
    for (unsigned Each : Held.deviceInputs())
      OnDevice.insert(Each);
  }

  DraftLimit limitOf(const DraftFinding &V);
  /// The proved first limit. Drafts are those of the findings, one of which it
  /// may be.
  DraftLimit limitOf(const Proofs::FirstLimit &First,
                     llvm::ArrayRef<const DraftLimit *> Drafts);
  /// Adds to a summary what the assumptions come to.
  void summarize(llvm::ArrayRef<DraftFinding> Drafted, ProgramSummary &Summary);

private:
  /// For sizes that are constants, which are then the inputs to speak of.
  struct Edited {
    explicit Edited(Solution &S)
        : Traced(S.P, S.Pointers, S.AsWritten, S.Repaired,
                 /*NamesConstants=*/true),
          Held(S, Traced) {}
    Summaries Traced;
    Memory Held;
    KnownBreaks Breaks;
  };

  Edited &constants() { return Constants ? *Constants : Constants.emplace(S); }
  const Buffer *bufferOf(const DraftFinding &V);
  void setBuffer(DraftLimit &Draft, Summaries &Traced, const Buffer &B,
                 double ElementBytes);
  void setSubject(DraftLimit &Draft, Summaries &Traced, const DraftFinding &V);
  DraftLimit limitOfEntry(const Proofs::FirstLimit &First);

  Solution &S;
  const Memory &Held;
  std::optional<Edited> Constants;
  /// The symbols of the sizes on the GPU.
  std::set<unsigned> OnDevice;
};

/// Merges the drafts that are one limit. Sets the ID of each draft, which stays
/// empty if it is too remote for a limit of its own.
std::vector<Limit> mergeLimits(llvm::ArrayRef<DraftLimit *> Drafts,
                               llvm::ArrayRef<ProgramSummary> Programs);

} // namespace alloclint

#endif
