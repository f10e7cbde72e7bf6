// Finds the checks that keep a size within a type, and where they hold.
//
//   TORCH_CHECK(int64_t{rows} * cols <= INT_MAX, "too large");
//   scale<<<rows, 256>>>(data, cols);             The guard covers this launch.
//
// What a guard proves is worked out later; see guard/Prover.h.

#ifndef ALLOCLINT_EXTRACT_LOWER_GUARDS_H
#define ALLOCLINT_EXTRACT_LOWER_GUARDS_H

#include "extract/lower/Builder.h"
#include "ir/Options.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace alloclint {

class Guards : Builder {
public:
  Guards(const Builder &Base, const Options &Settings)
      : Builder(Base), Settings(Settings) {}

  /// `Left How Right` holds from here on, and E is where they are compared.
  void assume(const clang::BinaryOperator *E, Value *Left, Relation How,
              Value *Right);
  /// True and False are the two outcomes of Condition. If that is the first
  /// argument of a macro, the macro may be a check.
  void noteTest(const Expr *Condition, Facts::Path &True, Facts::Path &False);
  /// Has Read lower S.
  void statement(const Stmt *S, llvm::function_ref<void()> Read);
  /// Whether a launch may be behind a guard, now or after a fix.
  bool areInUse() const { return Settings.PlacesGuards || !P.Guards.empty(); }

private:
  /// The use of a macro that a whole statement consists of.
  struct MacroUse {
    CheckMacroUse Seen;
    clang::SourceLocation FirstArgument;
    /// Has a fact wherever that argument is known to be true.
    const Place *Passed;
  };

  std::optional<MacroUse> macroUseOf(const Stmt *S);
  llvm::SmallVector<size_t> holdingFrom(size_t First) const;
  bool stopsUnlessItEnds(const Stmt *S) const;

  const Options &Settings;
  std::optional<MacroUse> Watched;
};

} // namespace alloclint

#endif
