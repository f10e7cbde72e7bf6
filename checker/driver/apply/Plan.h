// Decides which fix groups go ahead when some files have to be left alone.

#ifndef ALLOCLINT_DRIVER_APPLY_PLAN_H
#define ALLOCLINT_DRIVER_APPLY_PLAN_H

#include "driver/apply/Edits.h"
#include "driver/apply/Fixes.h"

namespace alloclint {

inline constexpr llvm::StringLiteral ChangedSinceAnalysis =
    "it changed after it was analysed";

class FixPlan {
public:
  /// Skips at once the files whose edits do not fit the analysed text.
  explicit FixPlan(const Report &R);

  /// Withdraws every group that edits File, from its other files too.
  void skip(const std::string &File, const llvm::Twine &Reason);

  /// The edits of the groups that are left.
  EditsByFile edits() const;

  llvm::StringRef original(llvm::StringRef File) const {
    return R.Sources.find(File)->second;
  }

  /// The outcome of making edits().
  FixOutcome outcome() const;

private:
  bool isWithdrawn(const Finding &F) const;

  const Report &R;
  /// The reason for each file.
  std::map<std::string, std::string> Skipped;
};

} // namespace alloclint

#endif
