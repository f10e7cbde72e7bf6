// Functions that take objects through `void *`, yet do not look at them as
// bytes. After `cudaMemcpyToSymbol(limits, &host, sizeof host)`, a kernel reads
// from `limits` what was stored in `host`, and nothing else.

#ifndef ALLOCLINT_EXTRACT_LOWER_BYTECOPIES_H
#define ALLOCLINT_EXTRACT_LOWER_BYTECOPIES_H

#include "extract/lower/CallShape.h"

namespace alloclint {

/// A copy of bytes whose two ends have one type, or that ends in a symbol.
struct TypedCopy {
  /// Of the objects at the two ends.
  clang::QualType Type, SourceType;
  bool KeepsType = false, ToSymbol = false, FromSymbol = false;
};
std::optional<TypedCopy> typedCopy(const CallShape &Call,
                                   const clang::ASTContext &Context);

/// Whether the call has the form of `memcpy(to, from, bytes)` or of `memset`.
bool movesBytes(const CallShape &Call);

/// Whether the call allocates or frees memory, whatever is in it.
bool ignoresContents(const CallShape &Call);

/// Whether the call is like `memset` or `calloc`.
bool clears(const CallShape &Call);

} // namespace alloclint

#endif
