// All that must change for one finding to be repaired: the set of expressions
// and carriers that is closed under "flows into".

#ifndef ALLOCLINT_FIX_CLOSURE_H
#define ALLOCLINT_FIX_CLOSURE_H

#include "fix/Widen.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace alloclint::fix {

/// A use of a wide entity that a narrow limit keeps narrow.
struct HeldBack {
  unsigned Unit, Flow;
};

struct Closure {
  /// By unit and top term.
  llvm::MapVector<std::pair<unsigned, unsigned>, Tree> Trees;
  /// The entities that it widens, each with the one that flows into it.
  llvm::MapVector<unsigned, unsigned> Entities;
  /// Those that it needs, and that an earlier closure has widened.
  llvm::SmallSetVector<unsigned, 2> Joins;
  llvm::DenseSet<PlaceKey> Hazards;
  llvm::SmallDenseSet<unsigned, 2> Counters;
  /// Each with the entity of its limit.
  std::vector<std::pair<unsigned, HeldBack>> Held;
  Signedness Sign;
  /// The entity that the finding's own value goes to, or NoIndex.
  unsigned First = NoIndex;
  std::vector<Hindrance> Obstacles;
};

inline void dropDoubts(std::vector<Hindrance> &Obstacles) {
  llvm::erase_if(Obstacles, [](const Hindrance &H) { return H.IsDoubt; });
}

/// Finds closures one after another. Each builds on those that were accepted.
class Closer {
public:
  /// With TakesDoubts, a closure may be unsafe.
  Closer(const Atlas &All, bool TakesDoubts)
      : All(All), TakesDoubts(TakesDoubts) {}

  Closure close(const FindingToFix &C);
  /// What it takes to widen an entity that no finding needs.
  Closure close(unsigned Entity);
  void accept(const Closure &Plan);

  bool isWide(unsigned Entity) const { return Wide.contains(Entity); }
  bool isHazard(const PlaceKey &Term) const { return Hazards.contains(Term); }

private:
  /// Why a flow is followed.
  enum class Role : uint8_t { Size, Index, Use, Step, Store };

  void start(unsigned Unit, const Start &S, bool IsSize);
  void addEntity(unsigned Entity, unsigned From);
  void addCounter(unsigned Entity, unsigned From);
  void addFlow(unsigned Unit, unsigned Index, Role Why, unsigned From);
  void addFlows(unsigned Entity, std::vector<unsigned> Carrier::*List,
                Role Why);
  void expand(unsigned Entity);
  void markStuck(unsigned Entity);
  bool tryEdits();
  bool isHeldBack(HeldBack Use);
  Closure finish();

  const Atlas &All;
  bool TakesDoubts;
  Closure Plan;
  llvm::SmallVector<unsigned> NewCounters;
  llvm::DenseSet<std::pair<unsigned, unsigned>> Requested;
  llvm::DenseSet<unsigned> Wide, Counters;
  llvm::DenseSet<PlaceKey> Hazards;
  llvm::DenseMap<unsigned, std::vector<Hindrance>> Stuck;
  llvm::DenseMap<unsigned, std::vector<HeldBack>> Held;
};

} // namespace alloclint::fix

#endif
