#ifndef ALLOCLINT_EXTRACT_LOWER_OPERAND_H
#define ALLOCLINT_EXTRACT_LOWER_OPERAND_H

#include "extract/ValueGraph.h"

namespace alloclint {

/// What an expression stands for: a number, or an object that may hold some.
struct Operand {
  Cell *Holder = nullptr;
  const Place *At = nullptr;
  Value *Number = nullptr;
  /// The variable or field that it is.
  const clang::ValueDecl *Variable = nullptr;
  /// Where At is unknown, as for `a[i]`: the nearest known place around it.
  const Place *Region = nullptr;
  /// Written as `*p` or through a reference, so it may be any escaped variable.
  bool MayAlias = false;
  /// For a validator's pointer: this stands for the object that it points to.
  bool IsAddress = false;
  /// For an argument that the callee may overwrite: what it held before.
  Value *Earlier = nullptr;

  static Operand of(Value *V) { return {nullptr, nullptr, V}; }
  const Place *nearestPlace() const { return At ? At : Region; }
  /// A copy of this pointer, converted or moved along.
  Operand derived() const {
    return {Holder, nullptr, nullptr, nullptr, nearestPlace()};
  }
};

} // namespace alloclint

#endif
