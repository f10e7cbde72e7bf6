// What one check makes of one site in one program.
//
// A check gives a first risk from what the code around the site shows.
// Ranking.h then revises it by the inputs, and only then is the message
// written.

#ifndef ALLOCLINT_CHECKS_VERDICT_H
#define ALLOCLINT_CHECKS_VERDICT_H

#include "solve/Solution.h"

namespace alloclint {

struct Verdict {
  const Site *Of = nullptr;
  Check Kind = Check::Alloc;
  /// The way to the sink that the message is about, and to others.
  Route Main;
  std::vector<Route> Others = {};
  /// The most that the site can be before something breaks.
  Number Most = 0;
  /// The hazard that the message quotes.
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
  /// For an index: the site that sizes its buffer, if that is a finding too. An
  /// index within the buffer breaks no sooner, so the two share a limit.
  const Site *SizedBy = nullptr;

  /// Set by the ranking: the calls under which it breaks first, and for a
  /// certain overflow its value there.
  CallChain Calls = {};
  Interval Proven = {};

  /// It seems to lose bits on purpose; see Hashes.h.
  bool IsHash = false;

  void takeForHash() {
    IsHash = StaysLow = true;
    Level = Risk::Low;
    Reason = "it looks like a hash or a packed pair";
  }
  const Description &described() const { return *Quoted->Described; }
  const Module &home() const { return *Quoted->Home; }
};

class Evidence;
class GpuData;
class Hashes;

/// cuda-alloc-size-overflow, cuda-copy-size-overflow and
/// cuda-host-size-overflow.
std::vector<Verdict> checkSizes(Solution &S, GpuData &Data, Hashes &Hashed);
void describeSize(Solution &S, const Verdict &V, Finding &F);

/// cuda-index-overflow.
std::optional<Verdict> checkIndex(Solution &S, const Site &At, Evidence &Signs);
void describeIndex(const Verdict &V, Finding &F);

/// cuda-launch-size-overflow.
std::optional<Verdict> checkLaunch(Solution &S, const Site &At,
                                   Evidence &Signs);
void describeLaunch(const Verdict &V, Finding &F);

/// cuda-alloc-all-free-memory. Its findings are complete, and have no fix.
std::vector<Finding> checkAllFreeMemory(Solution &S);

} // namespace alloclint

#endif
