// All that is known about one translation unit once its AST is gone.

#ifndef ALLOCLINT_ANALYSIS_SUMMARY_H
#define ALLOCLINT_ANALYSIS_SUMMARY_H

#include "ir/Finding.h"
#include "ir/Position.h"
#include <memory>

namespace alloclint {

struct FlowGraph;

struct Summary {
  /// Absolute paths with links resolved. Nothing else in a summary holds a
  /// path, so rewriting these moves it to another checkout.
  std::vector<std::string> Files;
  /// Where the name of each analysed call to a CUDA or HIP size API is spelled:
  /// for a call in a macro body, in that body. Sorted, without repeats.
  std::vector<Position> SizeCalls;
  /// Null if the unit holds nothing that could affect a finding.
  std::shared_ptr<const FlowGraph> Graph;
};

/// The encoding is deterministic, and private to one build of alloclint.
std::string serialize(const Summary &S);
/// Returns nothing if the bytes are cut short or malformed.
std::optional<Summary> deserialize(llvm::StringRef Bytes);

} // namespace alloclint

#endif
