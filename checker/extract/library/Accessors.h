// A tensor's accessor multiplies each subscript by a stride in its index type,
// inside the library:
//
//   host:   x.generic_packed_accessor<float, 3, RestrictPtrTraits, int32_t>()
//   kernel: cells[plane][row][column]
//
// Those offsets fit just when the tensor's element count does. As for a member,
// one cell joins the counts of all the accessors of one type in a unit.

#ifndef ALLOCLINT_EXTRACT_LIBRARY_ACCESSORS_H
#define ALLOCLINT_EXTRACT_LIBRARY_ACCESSORS_H

#include "extract/lower/CallShape.h"
#include "extract/lower/Facts.h"

namespace alloclint {

/// Records the element count, if the call makes a narrow accessor and does not
/// check the count itself. Tensor is the place of its object, or null.
void noteAccessor(const CallShape &Call, const Place *Tensor, ValueGraph &Graph,
                  Facts &Known);

/// The offsets that a subscript of such an accessor computes; nothing for any
/// other call. The whole unit must have been lowered.
std::optional<SizeUse> accessorOffsets(const CallShape &Call,
                                       const clang::NamedDecl *Definition,
                                       const clang::FunctionDecl *Function,
                                       ValueGraph &Graph);

/// Whether the source of a step is such a subscript. It yields an object, and
/// stands for the offset that the library computes.
bool standsForOffset(const clang::Expr *Source);

} // namespace alloclint

#endif
