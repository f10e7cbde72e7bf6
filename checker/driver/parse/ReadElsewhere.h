// Tells which functions of shared headers another unit is sure to read.

#ifndef ALLOCLINT_DRIVER_PARSE_READELSEWHERE_H
#define ALLOCLINT_DRIVER_PARSE_READELSEWHERE_H

#include "driver/sources/Unit.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

class ReadElsewhere {
public:
  ReadElsewhere(const Unit &U, const clang::SourceManager &Sources)
      : U(U), Sources(Sources) {}

  bool operator()(const clang::FunctionDecl &Function);

private:
  const Unit &U;
  const clang::SourceManager &Sources;
  /// The offsets of those functions' names.
  llvm::DenseMap<clang::FileID, llvm::DenseSet<unsigned>> ByFile;
};

} // namespace alloclint

#endif
