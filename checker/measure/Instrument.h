// Makes the texts of the instrumented copy.

#ifndef ALLOCLINT_MEASURE_INSTRUMENT_H
#define ALLOCLINT_MEASURE_INSTRUMENT_H

#include "ir/Limit.h"
#include "ir/Module.h"
#include <map>

namespace alloclint {

/// The runtime, at the top of a copy.
inline constexpr llvm::StringLiteral RuntimeName = "alloclint_probes.h";

struct Instrumented {
  /// By the path in the original tree: the changed files and the runtime's.
  std::map<std::string, std::string> Texts;
  size_t Probed = 0;
  /// The sites that cannot take a probe, each with the reason, in order.
  std::vector<CitedEntry> Refused;
};

/// Probes the sites of Found's findings, hidden or not. Root is the folder that
/// is copied.
Instrumented instrument(llvm::ArrayRef<const Module *> Modules,
                        const Results &Found, const std::string &Root);

} // namespace alloclint

#endif
