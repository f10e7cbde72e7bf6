// The limits that a report shows, each with its findings, and the words that
// every format uses for them.

#ifndef ALLOCLINT_REPORT_LIMITS_H
#define ALLOCLINT_REPORT_LIMITS_H

#include "report/Totals.h"
#include "llvm/ADT/ArrayRef.h"
#include <tuple>

namespace alloclint {

struct ShownLimit {
  const Limit *Subject;
  /// Empty only for a proved limit. Those that are not fixed come first, by
  /// risk and then place.
  std::vector<const Finding *> Findings;
  FixCounts Fixes;
  /// Its program has findings without a safe fix, which may hold back a wider
  /// repair.
  bool HasObstacles = false;

  Risk level() const {
    return Findings.empty() ? Risk::Low : Findings.front()->Level;
  }
  /// Whether --fix has repaired all of its findings.
  bool isLifted() const { return Fixes.Fixed == Findings.size(); }
};

struct ShownProgram {
  const ProgramSummary *Subject;
  /// Never empty. The first to break comes first.
  std::vector<ShownLimit> Limits;
};

/// The limits that one of R.Findings names, and with WithProved each program's
/// proved limit in any case. The program with the highest risk comes first.
std::vector<ShownProgram> listLimits(const Report &R, bool WithProved = false);

/// Finds the limit of a finding.
class LimitIndex {
public:
  explicit LimitIndex(const Report &R);

  /// Null if F has none.
  const Limit *find(const Finding &F) const { return ById.lookup(F.LimitId); }

private:
  llvm::StringMap<const Limit *> ById;
};

/// Two limits may each have an input 'n', and mean different numbers.
using InputKey = std::tuple<llvm::StringRef, llvm::StringRef, unsigned>;
inline InputKey keyOf(const Input &In) {
  return {llvm::StringRef(In.Name).substr(In.Name.rfind(':') + 1),
          In.Where.File, In.Where.Line};
}

/// The inputs of Limits, each once, in order of first use.
std::vector<const Input *> inputsOf(llvm::ArrayRef<ShownLimit> Limits);

/// Such as "command line".
llvm::StringRef describeOrigin(InputOrigin Origin);

/// "solver (src/main.cu)", with the file named from Directory.
std::string describeProgram(const ProgramSummary &P, llvm::StringRef Directory);

/// describeProgram(), and up to what size it works if that is proved.
std::string describeHeadline(const ShownProgram &P, llvm::StringRef Directory);
/// "n = 46,340" or "46,340 a side (nx, ny)", for a limit that has LargestEqual.
std::string describeSize(const Limit &L);
/// "'cells' (grid.cu:6) must stay under 2^31 elements, 8 GiB: nx * ny"
std::string describeLimit(const Limit &L, llvm::StringRef Directory);
/// "grid.cu:7", with the file named from Directory.
std::string describePlace(const Location &Where, llvm::StringRef Directory);
/// "3 findings in allocate and fill; --fix repairs it"
std::string describeFindings(const ShownLimit &L);

/// "why high risk: 'nx' comes from the command line", or empty.
std::string describeReason(const Finding &F);

} // namespace alloclint

#endif
