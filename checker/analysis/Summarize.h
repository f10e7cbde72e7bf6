// From an AST to a Summary.

#ifndef ALLOCLINT_ANALYSIS_SUMMARIZE_H
#define ALLOCLINT_ANALYSIS_SUMMARIZE_H

#include "analysis/FlowGraph.h"
#include "analysis/Request.h"
#include "analysis/Sites.h"

namespace alloclint {

struct TextEdit {
  /// In a file, not in a macro.
  clang::SourceLocation Where;
  unsigned Length = 0;
  std::string Text;
};

struct Obstacle {
  clang::SourceLocation Where;
  std::string Why;
};

/// How to repair a unit's sites. It has to be settled while the AST is there,
/// before it is known which sites are findings.
struct Repairs {
  struct OfSite {
    /// An index into Fixes, which sites may share; or NoIndex.
    unsigned Fix = NoIndex;
    std::string Remedy;
    std::vector<Obstacle> Obstacles;
  };
  std::vector<OfSite> Sites;
  std::vector<std::vector<TextEdit>> Fixes;
};

/// Whether a variable's value can reach a size.
using FeedsSize = llvm::function_ref<bool(const clang::Decl *)>;
using Repairer = llvm::function_ref<Repairs(const ValueGraph &, SyntaxIndex &,
                                            llvm::ArrayRef<Site>, FeedsSize)>;

Summary summarize(clang::ASTContext &Context, const Request &R,
                  Repairer Repair);

} // namespace alloclint

#endif
