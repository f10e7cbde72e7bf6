// Writes the edits for one expression or declaration, given which carriers
// become wide and which terms overflow.

#ifndef ALLOCLINT_FIX_WIDEN_H
#define ALLOCLINT_FIX_WIDEN_H

#include "fix/Draft.h"
#include "fix/Rule.h"

namespace alloclint::fix {

/// A narrow expression, from the top that a flow reaches, as one unit sees it.
struct Tree {
  unsigned Unit = 0;
  const Flow *Path = nullptr;
  Signedness Sign;
  /// All of its products are to be exact, and not only those that overflow.
  bool Exact = false;
  /// It is no cure unless this is wide afterwards.
  bool MustBeWide = false;
  /// Its receiver stays narrow.
  bool Fits = true;
  /// It is stored in a carrier that becomes wide.
  bool IsStored = false;
  /// The entity whose widening brought it into the closure, or NoIndex.
  unsigned From = NoIndex;

  void add(const Tree &Other);
};

/// What else must be planned for an edit to be made.
struct Requests {
  llvm::SmallVector<unsigned> Entities;
  /// Each a unit and one of its flows.
  llvm::SmallVector<std::pair<unsigned, unsigned>> Flows;
};

class Widener {
public:
  using IsWide = llvm::function_ref<bool(unsigned Entity)>;
  using IsHazard = llvm::function_ref<bool(const PlaceKey &)>;

  /// Wanted is null once it is settled which carriers are wide.
  Widener(const Atlas &All, IsWide Widened, IsHazard Overflows, Draft &Fix,
          Requests *Wanted)
      : All(All), Widened(Widened), Overflows(Overflows), Fix(Fix),
        Wanted(Wanted) {}

  /// Returns whether moving a sizeof was all that it took.
  bool rewrite(const Tree &T);
  /// Edits an entity's declarations, splitting off neighbours that stay narrow.
  void retype(unsigned Entity);

private:
  /// Which products are to be widened.
  enum class Reach : uint8_t { None, Hazards, All };

  // Each returns whether the term is wide afterwards.
  bool visit(unsigned Index, Reach Products);
  bool outgrow(const Term &T, bool Needed);
  bool widenNegative(unsigned Index);
  bool cutBack(const Term &T, llvm::ArrayRef<bool> Wide);
  void noteWide(unsigned Index);
  bool adaptParts(const Term &T, llvm::ArrayRef<bool> Wide);

  bool movesSizeof(const Flow &Path);
  Rule rule() const { return {All, Unit}; }
  bool twinsAllow(const CastSite &Site);
  bool tryCast(const CastSite &Site);
  bool retypesCast(const CastSite &Site);
  void castOrBlock(unsigned Index);
  bool servesOnlyOffsets(unsigned Entity) const;
  bool isWide(unsigned Carrier) const;
  const Survey &survey() const { return All.survey(Unit); }

  const Atlas &All;
  IsWide Widened;
  IsHazard Overflows;
  Draft &Fix;
  Requests *Wanted;
  unsigned Unit = 0, Top = 0;
  /// How many terms that overflow have been visited.
  unsigned Hazards = 0;
};

} // namespace alloclint::fix

#endif
