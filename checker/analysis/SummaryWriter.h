// Copies the values and sites that matter out of a ValueGraph, as plain data.

#ifndef ALLOCLINT_ANALYSIS_SUMMARYWRITER_H
#define ALLOCLINT_ANALYSIS_SUMMARYWRITER_H

#include "analysis/Request.h"
#include "analysis/Sites.h"
#include "fix/survey/Surveyor.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"

namespace alloclint {

class SummaryWriter {
public:
  SummaryWriter(const ValueGraph &P, const Request &R)
      : P(P), R(R), Files(P.Context.getSourceManager()) {}

  void addFlow(const llvm::BitVector &Kept, Ranges &Known);
  void addSites(llvm::ArrayRef<Site> Sites, SyntaxIndex &Syntax,
                FeedsSize IsSize);
  void addFreeMemory(const Value *V);
  /// Gives V a node, and a symbol if other units can name it.
  unsigned node(const Value *V);
  Summary finish();

private:
  Position position(clang::SourceLocation Where) {
    return Files.position(Where);
  }
  void addSymbol(const Cell *C, unsigned Node);
  FlowStep step(clang::SourceLocation Where, std::string Text);
  bool isSuppressed(clang::SourceLocation Where, Check C) const {
    return R.IsSuppressed && Where.isValid() && R.IsSuppressed(Where, C);
  }

  const ValueGraph &P;
  const Request &R;
  Summary Result;
  FlowGraph Graph;
  FileTable Files;
  llvm::DenseMap<const Value *, unsigned> Nodes;
};

} // namespace alloclint

#endif
