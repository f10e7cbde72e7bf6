#include "driver/apply/Plan.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/STLExtras.h"

namespace alloclint {

FixPlan::FixPlan(const Report &R) : R(R) {
  for (const auto &[File, Edits] : editsByFile(R.Findings)) {
    if (!R.Sources.contains(File))
      skip(File, ChangedSinceAnalysis);
    else if (auto Text = applyEdits(original(File), Edits); !Text)
      skip(File, llvm::toString(Text.takeError()));
  }
}

void FixPlan::skip(const std::string &File, const llvm::Twine &Reason) {
  Skipped.try_emplace(File, Reason.str());
}

bool FixPlan::isWithdrawn(const Finding &F) const {
  return llvm::any_of(F.Edits,
                      [&](const Edit &E) { return Skipped.count(E.File); });
}

EditsByFile FixPlan::edits() const {
  std::vector<Edit> Edits;
  for (const Finding &F : R.Findings)
    if (!isWithdrawn(F))
      llvm::append_range(Edits, F.Edits);
  return editsByFile(Edits);
}

FixOutcome FixPlan::outcome() const {
  FixOutcome Outcome;
  for (const Finding &F : R.Findings)
    if (F.FixGroup && !F.Edits.empty() && !isWithdrawn(F))
      Outcome.Groups.insert(*F.FixGroup);
  for (const auto &[File, Edits] : edits())
    Outcome.Files.push_back(File);
  for (const auto &[File, Reason] : Skipped)
    Outcome.Problems.push_back(printable(
        relativePath(File, R.WorkingDirectory) + ": not fixed: " + Reason));
  return Outcome;
}

} // namespace alloclint
