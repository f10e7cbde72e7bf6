// The options that the plugin, the audit and the editor server share.

#ifndef ALLOCLINT_ANALYSIS_OPTIONS_H
#define ALLOCLINT_ANALYSIS_OPTIONS_H

#include "analysis/Finding.h"
#include "llvm/Support/Error.h"

namespace alloclint {

/// One entry of the SizeFunctions option.
struct SizeFunction {
  /// Plain or qualified. A leading "::" matches from the global scope only.
  std::string Name;
  /// Counted from 0. Empty means every integer parameter.
  std::vector<unsigned> Parameters;
  /// Bytes per unit of the size, or 0 where not stated.
  unsigned UnitBytes = 0;
};

/// Parses "NAME[:INDEX[,INDEX...][:UNIT-BYTES]]" entries separated by ';'.
llvm::Expected<std::vector<SizeFunction>>
parseSizeFunctions(llvm::StringRef Text);

struct CheckOptions {
  bool Enabled = true;
  Risk MinimumRisk = Risk::Low;
  std::vector<SizeFunction> SizeFunctions;
};

struct Options {
  std::array<CheckOptions, AllChecks.size()> Checks;

  CheckOptions &operator[](Check C) { return Checks[static_cast<size_t>(C)]; }
  const CheckOptions &operator[](Check C) const {
    return Checks[static_cast<size_t>(C)];
  }

  /// Differs whenever the options do, for use in cache keys.
  std::string key() const;
};

} // namespace alloclint

#endif
