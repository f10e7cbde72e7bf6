// A second pass over a unit's code, for what the value graph leaves out: where
// pointers go, and which values index them.

#ifndef ALLOCLINT_EXTRACT_MODULE_POINTERREADER_H
#define ALLOCLINT_EXTRACT_MODULE_POINTERREADER_H

#include "extract/module/Tables.h"

namespace alloclint {

struct PointerFacts {
  /// Each is an index into ValueGraph::Sizes, and a holder that its call takes.
  std::vector<std::pair<unsigned, unsigned>> Buffers;
  /// See Sink::Stretch.
  llvm::DenseMap<const clang::Expr *, unsigned> Stretches;
  /// Each lambda, and the function around it.
  std::vector<
      std::pair<const clang::FunctionDecl *, const clang::FunctionDecl *>>
      Lambdas;
};

/// Fills Module::Buffers but for its uses, and adds each subscript to
/// Graph.Sizes.
PointerFacts readPointers(ValueGraph &Graph, Tables &Lists);

} // namespace alloclint

#endif
