// Finds where GPU memory may be given back, or another device be chosen.
// Buffers on the two sides of such a place may never be on one GPU together:
//
//   cudaMalloc(&a, n);  cleanUp(a);        cudaMalloc(&b, n);
//   cudaMalloc(&a, n);  cudaSetDevice(1);  cudaMalloc(&b, n);

#ifndef ALLOCLINT_EXTRACT_MODULE_RELEASES_H
#define ALLOCLINT_EXTRACT_MODULE_RELEASES_H

#include "extract/lower/CallShape.h"

namespace alloclint {

class ReleaseFinder {
public:
  /// True of any call that is not known to keep all memory.
  bool byCall(const CallShape &Call);
  /// Whether S ends the life of an object that may own memory.
  static bool atEndOf(const clang::Stmt *S);

private:
  bool byBody(const clang::FunctionDecl *F);

  llvm::DenseMap<const clang::FunctionDecl *, bool> Bodies;
};

} // namespace alloclint

#endif
