// Chooses a fix for each finding, or says what stands in the way.
//
// Widening a product can make a variable too narrow, and retyping that widens
// every expression that reads it. So a fix is a set of expressions and carriers
// that is closed under "flows into", and fixes that meet become one.

#ifndef ALLOCLINT_FIX_PLANNER_H
#define ALLOCLINT_FIX_PLANNER_H

#include "ir/Options.h"
#include "ir/Survey.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace alloclint {

struct SurveyedUnit {
  const Survey *Uses;
  /// What the file indices in Uses stand for.
  llvm::ArrayRef<std::string> Files;
  /// Units with no program in common never share a symbol.
  llvm::SmallVector<unsigned, 1> Programs;
  /// The TermFact bits of each of its terms. Empty if no program links it.
  llvm::ArrayRef<uint8_t> Facts;
  /// Each of those programs has a main().
  bool IsInProgram = false;
};

/// An obstacle, with its file named.
struct Hindrance {
  Location Where;
  std::string Why;
  bool IsInterface = false, IsDoubt = false;
};

/// One place in the source, as each unit and instantiation sees it.
struct FindingToFix {
  struct View {
    unsigned Unit;
    /// The indices of its steps among the unit's possible hazards.
    /// Inner ones come first.
    llvm::SmallVector<unsigned, 2> Steps;
  };
  struct Allocation {
    unsigned Sizing;
    /// False if the buffer could not be told apart from others.
    bool IsCertain;
  };

  llvm::SmallVector<View, 1> Views;
  /// The same for sides of grids; see PlacedFinding::Sides.
  llvm::SmallVector<View, 0> Sides;
  Location Where;
  /// Null if it is suppressed, or neither shown nor open in the ledger. It then
  /// stays narrow.
  Finding *Reported = nullptr;
  bool Suppressed = false;
  /// False for an index or a launch.
  bool IsSize = true;
  /// Its fix may be joined with others, to save edits.
  bool MayShare = true;
  /// For a copy or memset: the findings that size the buffers it touches.
  llvm::SmallVector<Allocation, 1> Buffers;
  /// Set by planFixes, such as "multiply by 'sizeof(float)' first". May be
  /// empty.
  std::string Remedy;
  /// Set by planFixes: why it has no safe fix.
  std::vector<Hindrance> Obstacles;
};

/// Sees each fixable finding with all the edits of its group, and returns the
/// reason if they must not be made. The group then loses its fix, and so does
/// any copy that would outgrow a buffer as a result. It is also asked, with an
/// empty finding, about each declaration that a fix would retype.
using FixVeto = llvm::function_ref<std::optional<std::string>(
    const Finding &, llvm::ArrayRef<Edit>)>;

struct PlanOptions {
  FixLevel Level = FixLevel::Plain;
  /// All fixes will be made together, so none may overlap another.
  bool MakesUnsafe = false;
  FixVeto Veto = nullptr;
  /// By fix::Spellings: how often the project has each. Empty for the plugin,
  /// which must make the same edit in a header whichever file it checks.
  llvm::ArrayRef<unsigned> Mentions = {};
};

/// Gives each reported finding its FixGroup and Edits, or NeedsWholeProgram and
/// the notes on why it has no fix. ToFix must be in the order of their
/// findings. Returns whether more of MayShare would save edits.
bool planFixes(llvm::MutableArrayRef<FindingToFix> ToFix,
               llvm::ArrayRef<SurveyedUnit> Units, const PlanOptions &Options);

} // namespace alloclint

#endif
