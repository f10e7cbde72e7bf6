// Keeps the calls through a smart pointer whose header is missing:
//   #include <toolkit/handle.h>   // not found
//   toolkit::Handle<Store> store;
//   store->resize(w * h);
// Clang would drop every statement that mentions 'store'. Here the unknown
// template becomes a pointer to its first argument.

#ifndef ALLOCLINT_DRIVER_PARSE_MISSINGPOINTERS_H
#define ALLOCLINT_DRIVER_PARSE_MISSINGPOINTERS_H

namespace clang {
class Sema;
} // namespace clang

namespace alloclint {

/// Applies in CUDA and HIP files, where the argument names a class and the
/// template's name or a `->` after the variable shows a pointer.
void guessMissingPointers(clang::Sema &S);

} // namespace alloclint

#endif
