// Gives types to a kernel template that has no instantiation, because the build
// generates it or because it has an error:
//   template <class Params> __global__ void gather(Params p) {
//     p.out[p.rows[blockIdx.x] * p.width] = 0;
// Clang knows no type here. This takes `width` for the member of that name in
// the project's best-fitting class, and rebuilds the expression around it.

#ifndef ALLOCLINT_DRIVER_PARSE_TEMPLATETYPES_H
#define ALLOCLINT_DRIVER_PARSE_TEMPLATETYPES_H

#include "llvm/ADT/ArrayRef.h"

namespace clang {
class FunctionDecl;
class NamedDecl;
class Sema;
} // namespace clang

namespace alloclint {

/// Edits the bodies of those Templates that run on the GPU. Declared is what
/// the project declares outside functions. extract/library/Guesses.h has the
/// marks.
void guessTemplateTypes(clang::Sema &S,
                        llvm::ArrayRef<const clang::FunctionDecl *> Templates,
                        llvm::ArrayRef<const clang::NamedDecl *> Declared);

} // namespace alloclint

#endif
