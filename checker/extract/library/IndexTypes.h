// The types in which libraries count, where no parameter's type shows them.

#ifndef ALLOCLINT_EXTRACT_LIBRARY_INDEXTYPES_H
#define ALLOCLINT_EXTRACT_LIBRARY_INDEXTYPES_H

#include "extract/lower/CallShape.h"

namespace alloclint {

/// The n of `first + n`, `first -= n` or `next(first, n)`, where `first` is a
/// library's iterator.
struct IteratorOffset {
  const clang::Expr *Iterator;
  /// Of n among the call's arguments.
  unsigned Index;
};
std::optional<IteratorOffset> iteratorOffset(const CallShape &Call);

/// What a pointer or an iterator leads to, or null.
clang::QualType iteratedType(clang::QualType Iterator);

/// The T of a `counting_iterator<T>`, or null.
clang::QualType counterType(const clang::Expr *Iterator);

/// The type that the call converts its counts to, or null: the `index_type` of
/// what it makes, the counter of an iterator that it steps, or the index of a
/// parallel loop.
clang::QualType indexType(const CallShape &Call);

} // namespace alloclint

#endif
