// What one check makes of one hazard in one program.
//
// A check gives a first risk from what the code around the hazard shows.
// Ranking.h then revises it by the inputs, and only then is the message
// written.

#ifndef ALLOCLINT_CHECKS_DRAFTFINDING_H
#define ALLOCLINT_CHECKS_DRAFTFINDING_H

#include "solve/Solution.h"

namespace alloclint {

/// At which inputs a step breaks, and how much memory is then in use.
struct Break {
  const Formula *Size = nullptr;
  /// Its symbols that no assumption fixes, or else all of them.
  llvm::SmallVector<unsigned, 4> Growing = {};
  /// The largest value that all of those can have; nothing if they do not
  /// decide.
  std::optional<uint64_t> Largest = {};
  /// A lower bound on the GPU's share.
  Number DeviceBytes = 0;
  /// A guess at the whole, in which the sides of one shape grow alike.
  Number Load = 0;
};

struct DraftFinding {
  const Hazard *Of = nullptr;
  Check Kind = Check::Alloc;
  /// The way to the sink that the message is about, and to others.
  Route Main;
  std::vector<Route> Others = {};
  /// The most that the hazard can be before something breaks.
  Number Most = 0;
  /// The step that the message quotes.
  const Quantity *Quoted = nullptr;

  /// See Finding::Edition.
  uint8_t Edition = 0;

  Risk Level = Risk::Low;
  std::string Reason = {};
  /// No input makes it more than low: nothing shows that the data is large.
  bool StaysLow = false;
  /// It is a stride that a loop adds up, so the sum breaks long before it does.
  bool IsAddedUp = false;
  /// The buffers that it sizes, or that it is a copy or an index of.
  llvm::SmallVector<const Buffer *, 2> Buffers = {};
  std::vector<Note> Evidence = {};
  /// For an index: the hazard that sizes its buffer, if that is a finding too.
  /// An index within the buffer breaks no sooner, so the two share a limit.
  const Hazard *SizedBy = nullptr;

  /// Set by the ranking: the calls under which it breaks first, and for a
  /// certain overflow its value there.
  CallChain Calls = {};
  Interval Proven = {};
  Break Breaks = {};

  /// It seems to lose bits on purpose; see Hashes.h.
  bool IsHash = false;

  void takeForHash() {
    IsHash = StaysLow = true;
    Level = Risk::Low;
    Reason = "it looks like a hash or a packed pair";
  }
  /// What has to stay at most Most for one of the hazard's steps to fit.
  const Quantity *measured(const Quantity *Step) const {
    return Of->Kind == HazardKind::Counter ? Of->Measured : Step;
  }
  /// The least that the sink is given where it breaks; 0 if that is not known.
  Number breakingUnits() const {
    return Main.By.Known == Scale::Unknown ? 0 : (Most + 1) * Main.By.Factor;
  }
  const Description &described() const { return *Quoted->Described; }
  const Module &home() const { return *Quoted->Home; }
};

class Evidence;
class GpuData;
class Hashes;

/// cuda-alloc-size-overflow, cuda-copy-size-overflow and
/// cuda-host-size-overflow.
std::vector<DraftFinding> checkSizes(Solution &S, GpuData &Data,
                                     Hashes &Hashed);
void describeSize(Solution &S, const DraftFinding &V, Finding &F);

/// cuda-index-overflow.
std::optional<DraftFinding> checkIndex(Solution &S, const Hazard &At,
                                       Evidence &Signs);
void describeIndex(const DraftFinding &V, Finding &F);

/// cuda-launch-size-overflow.
std::optional<DraftFinding> checkLaunch(Solution &S, const Hazard &At,
                                        Evidence &Signs);
void describeLaunch(const DraftFinding &V, Finding &F);

/// cuda-alloc-all-free-memory. Its findings are complete, and have no fix.
std::vector<Finding> checkAllFreeMemory(Solution &S);

} // namespace alloclint

#endif
