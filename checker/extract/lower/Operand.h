// What an expression stands for while it is lowered.
//
//   w * h         a Number
//   shape.rows    an object: its Holder is the cell of the member `rows`, which
//                 all Shapes share, and At is the place of this one's `rows`
//   sides[i]      an object with no place of its own, in the Region `sides`

#ifndef ALLOCLINT_EXTRACT_LOWER_OPERAND_H
#define ALLOCLINT_EXTRACT_LOWER_OPERAND_H

#include "extract/ValueGraph.h"

namespace alloclint {

struct Operand {
  /// The cell that joins every store to the object, or null.
  Cell *Holder = nullptr;
  /// Where the facts about the object are kept, or null.
  const Place *At = nullptr;
  Value *Number = nullptr;
  /// The variable or field that it is.
  const clang::ValueDecl *Variable = nullptr;
  /// Where At is null: the nearest place around the object.
  const Place *Region = nullptr;
  /// Written as `*p` or through a reference, so it may be any variable whose
  /// address has been taken.
  bool MayAlias = false;
  /// A validator was given `&shape`, and this stands for `shape` itself.
  bool IsAddress = false;
  /// For an argument that the callee may overwrite: what it held before.
  Value *Earlier = nullptr;

  static Operand of(Value *V) { return {nullptr, nullptr, V}; }
  const Place *nearestPlace() const { return At ? At : Region; }
  /// For a pointer p: what `p + n` or `(char *)p` stands for.
  Operand derived() const {
    return {Holder, nullptr, nullptr, nullptr, nearestPlace()};
  }
};

} // namespace alloclint

#endif
