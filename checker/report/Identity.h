// What a finding is known by from one run to the next. No line number or
// absolute path takes part.

#ifndef ALLOCLINT_REPORT_IDENTITY_H
#define ALLOCLINT_REPORT_IDENTITY_H

#include "report/Report.h"
#include <tuple>

namespace alloclint {

/// Every member is valid UTF-8. Copies of a bug in one function are equal.
struct Identity {
  std::string File, Function, Expression, CheckName;

  bool operator<(const Identity &Other) const {
    return std::tie(File, Function, Expression, CheckName) <
           std::tie(Other.File, Other.Function, Other.Expression,
                    Other.CheckName);
  }
};

/// Names the file from Root.
Identity identify(const Finding &F, llvm::StringRef Root);

/// The findings' indices, in the order in which copies are numbered and
/// accepted: by Finding::Edition, and then as listed.
std::vector<size_t> oldestFirst(llvm::ArrayRef<Finding> Findings);

struct Identified {
  const Finding *Subject;
  /// Unique in its report: copies are told apart by their order.
  std::string Fingerprint;
};

enum class Order : uint8_t {
  /// By file and position.
  Place,
  /// Highest risk first, then by place.
  Risk
};

/// R.Findings with their fingerprints, which a baseline does not change.
std::vector<Identified> listFindings(const Report &R, Order By);

/// The same, as if Root were the project root.
std::vector<Identified> listFindings(const Report &R, Order By,
                                     llvm::StringRef Root);

} // namespace alloclint

#endif
