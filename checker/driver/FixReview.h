// Links the units, and withholds the fixes that must not be made.

#ifndef ALLOCLINT_DRIVER_FIXREVIEW_H
#define ALLOCLINT_DRIVER_FIXREVIEW_H

#include "driver/Only.h"
#include "driver/coverage/Coverage.h"
#include "driver/pipeline/Analysis.h"
#include "driver/run/Runner.h"
#include "report/Baseline.h"

namespace alloclint {

class FixReview {
public:
  /// Units may grow between calls. Measured may be null.
  FixReview(const Tree &Layout, std::deque<ParsedUnit> &Units, Runner &Parser,
            Runs *Measured, Only &Wanted)
      : Layout(Layout), Units(Units), Parser(Parser), Measured(Measured),
        Wanted(Wanted) {}

  /// No fix edits a file outside the paths, or one that a unit which failed
  /// includes, or is one that withholdWhatAddsErrors() has turned down.
  Results link(FixRequest Request);

  /// The fixes of accepted findings will not be made, so no other may count on
  /// them. Returns whether link() has to run again.
  bool withholdAccepted(const Report &R, const Baseline &Accepted);

  /// Parses the edited text. Returns whether link() now withholds more.
  bool withholdWhatAddsErrors(llvm::ArrayRef<Finding> Findings);

  /// Makes the edits in memory, and gives each unit its parse of the new text.
  /// From then on, everything here speaks of that text.
  void adopt(llvm::ArrayRef<Finding> Findings);
  /// Forgets all that was adopted. The caller puts the units back.
  void startOver();
  /// The files that adopt() has changed.
  const Replacements &texts() const { return Texts; }

private:
  struct Trial;
  std::vector<Trial> trialsOf(llvm::ArrayRef<Finding> Findings) const;
  Replacements edited(const ParseResult &Original,
                      llvm::ArrayRef<Edit> Edits) const;
  void runTrials(llvm::MutableArrayRef<Trial> Trials);

  const Tree &Layout;
  std::deque<ParsedUnit> &Units;
  Runner &Parser;
  Runs *Measured;
  Only &Wanted;
  Replacements Texts;
  /// The checks of the first Linked units.
  std::optional<Analysis> Checked;
  size_t Linked = 0;

  /// The reason, by the encoded edits of the group.
  std::map<std::string, std::string> Withheld;
  /// A unit and the edits with which it parsed, so that no trial is repeated.
  std::set<std::pair<const ParsedUnit *, std::string>> Passed;
  /// For each unit: the edits of its latest trial, and the result.
  std::map<const ParsedUnit *, std::pair<std::string, ParseResult>> Latest;
};

} // namespace alloclint

#endif
