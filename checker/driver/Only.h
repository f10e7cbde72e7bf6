// --only: keeps the report and the fixes to some repairs.

#ifndef ALLOCLINT_DRIVER_ONLY_H
#define ALLOCLINT_DRIVER_ONLY_H

#include "checks/Checks.h"
#include "driver/pipeline/RepairSet.h"
#include <set>

namespace alloclint {

class Only {
public:
  /// Each is a limit's ID, a function, FILE or FILE:LINE. With none, all is
  /// kept.
  explicit Only(llvm::ArrayRef<std::string> Names) : Names(Names) {}

  /// Leaves the other findings alone. The names are looked up only while the
  /// text IsOriginal, since a fix moves lines and limits.
  void select(Checked &Found, bool IsOriginal);
  bool keeps(const Finding &F) const;
  /// Whether a name points into File, which is then edited even if it is
  /// vendored.
  bool names(llvm::StringRef File) const { return Files.contains(File); }
  /// Fails if one of the names has matched nothing.
  llvm::Error check() const;

private:
  using Identity = std::tuple<std::string, std::string, std::string>;
  static Identity identityOf(const Finding &F) {
    return {F.Where.File, F.Function, F.Expression};
  }
  void add(llvm::StringRef Name, const Checked &Found);

  llvm::ArrayRef<std::string> Names;
  llvm::StringSet<> Matched, Files;
  RepairSet Repairs;
  /// The matches that are part of no repair.
  std::set<Identity> Others;
};

} // namespace alloclint

#endif
