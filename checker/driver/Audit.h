// Parses until every wanted file and as many size calls as can be are seen.
//
//  1. The selected sources.
//  2. Other configurations of them, for size calls that a macro hides.
//  3. The GPU headers and fragments that none of those included.
//  4. The other sources that include a header which a fix would edit.
// A unit that the bundled CUDA declarations do not satisfy is parsed again with
// the toolkit's.

#ifndef ALLOCLINT_DRIVER_AUDIT_H
#define ALLOCLINT_DRIVER_AUDIT_H

#include "driver/FixReview.h"
#include "driver/coverage/Configurations.h"
#include "driver/run/Runner.h"

#include "driver/FixPolicy.h"
#include "driver/FixRounds.h"
#include "driver/sources/Project.h"
#include "measure/Instrument.h"

namespace alloclint {

class Audit {
public:
  /// Measured may be null.
  Audit(const Tree &Layout, Project &Sources, const Toolchain &Tools,
        Runner &Parser, FixPolicy Policy, Runs *Measured,
        const Options &Settings, Only &Wanted)
      : Layout(Layout), Sources(Sources), Tools(Tools), Parser(Parser),
        Policy(std::move(Policy)), Measured(Measured), Settings(Settings),
        WideTypes(Sources.wideTypes()), Seen(std::make_unique<Coverage>(Tools)),
        Variants(Sources.macros()),
        Review(Layout, Units, Parser, Measured, Wanted) {}

  /// When fixing, a fix stays only if the edited files parse as well as
  /// they did. No fix depends on one for a finding that Accepted lists.
  Report run(const Baseline *Accepted);
  /// After run(): adds to R the fixes that its own lead to, until
  /// there are no more. Returns the report on the text with all of them, or
  /// nothing if R has no fix.
  std::optional<Report> fixToTheEnd(Report &R, const Baseline *Accepted);

  /// After run(): the texts for a copy of the folder Root, with probes.
  Instrumented instrument(const std::string &Root);

private:
  Results plan();
  void askWholeProgram(Results &Found, FixRequest Request);
  Report findings(const Baseline *Accepted);
  std::optional<Report> fixInRounds(const Report &First, FixRounds &Rounds,
                                    const Baseline *Accepted);
  Report reportAfter(llvm::ArrayRef<Finding> Fixed, const Baseline *Accepted);
  bool triesLeastRepair(const Report &Last, bool FellShort);
  void reviseCoverage();
  std::vector<ParseResult> parseAll(llvm::ArrayRef<Unit> Batch);
  void analyse(std::vector<Unit> Batch);
  /// Parses again each unit for which Other has another way, and keeps the
  /// better of the two.
  void retry(
      llvm::MutableArrayRef<Unit> Batch,
      llvm::MutableArrayRef<ParseResult> Results,
      llvm::function_ref<std::optional<Unit>(const Unit &, const ParseResult &)>
          Other);
  std::vector<const SourceFile *> reportedFiles() const;
  bool isUnseen(const SourceFile &File) const;
  std::vector<Unit> otherConfigurations();
  std::vector<Unit> unseenFiles();
  std::vector<Unit> otherIncluders(llvm::ArrayRef<Finding> Findings) const;
  bool isInScope(const Finding &F) const;

  const Tree &Layout;
  Project &Sources;
  const Toolchain &Tools;
  Runner &Parser;
  FixPolicy Policy;
  Runs *Measured;
  const Options &Settings;
  const std::vector<unsigned> WideTypes;
  std::deque<ParsedUnit> Units;
  std::unique_ptr<Coverage> Seen;
  Configurations Variants;
  FixReview Review;
  std::set<const SourceFile *> TriedThroughIncluder;
};

} // namespace alloclint

#endif
