// Skips the functions of a shared header that a unit does not use.
//
// A sample includes helper_image.h for one function, and would parse and
// analyse forty. One of the header's includers reads them all, so the others
// can leave out those that they never name. Names only give a forecast: if
// Clang finds that a skipped function is used after all, the unit is parsed
// again with every body.

#ifndef ALLOCLINT_DRIVER_PARSE_UNUSEDBODIES_H
#define ALLOCLINT_DRIVER_PARSE_UNUSEDBODIES_H

#include "driver/sources/Unit.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace alloclint {

class UnusedBodies {
public:
  UnusedBodies(const Unit &U, const clang::SourceManager &Sources);

  /// Asked just before the body would be parsed.
  bool shouldSkip(const clang::FunctionDecl &Function);

  unsigned count() const { return Skipped.size(); }

  /// Once the unit is parsed: a skipped function that it uses, or null.
  const clang::FunctionDecl *findUsed() const;

private:
  const llvm::DenseSet<unsigned> *unusedIn(clang::FileID File);

  const clang::SourceManager &Sources;
  /// By path, the offsets of the names of the functions that seem unused.
  llvm::StringMap<llvm::DenseSet<unsigned>> Unused;
  llvm::DenseMap<clang::FileID, const llvm::DenseSet<unsigned> *> ByFile;
  std::vector<const clang::FunctionDecl *> Skipped;
};

} // namespace alloclint

#endif
