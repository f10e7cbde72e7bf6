// The vocabulary of the value graph, with its AST and without.

#ifndef ALLOCLINT_IR_OPERATIONS_H
#define ALLOCLINT_IR_OPERATIONS_H

#include "models/Origins.h"
#include <cstdint>

namespace alloclint {

enum class Op : uint8_t {
  /// Within a given range, and owing nothing to other values.
  Known,
  /// A variable before its first store.
  Undefined,
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  Shl,
  Shr,
  And,
  Or,
  Xor,
  Neg,
  Not,
  Min,
  Max,
  Abs,
  Round,
  Sqrt,
  Pow,
  Convert,
  /// A library's product or sum over a sequence: elements, initial value.
  FoldProduct,
  FoldSum,
  /// Any one of the operands.
  Select,
  /// The first operand, which a guard has compared with the second.
  Bound,
  /// A read, store, argument or return.
  Copy,
  /// The result of a call: the callee's return value, then the arguments.
  Call,
  /// Every store to one variable, member, parameter or return value.
  Cell,
};

/// Whether Kind computes its result from its operands, as `a * b` does, rather
/// than fetching it from elsewhere, as a read or a call does.
inline bool computesInPlace(Op Kind) {
  switch (Kind) {
  case Op::Known:
  case Op::Undefined:
  case Op::Bound:
  case Op::Copy:
  case Op::Call:
  case Op::Cell:
    return false;
  default:
    return true;
  }
}

/// Whether only the first operand's magnitude becomes part of the result's.
inline bool carriesFirstOnly(Op Kind) {
  return Kind == Op::Bound || Kind == Op::Call || Kind == Op::Shl ||
         Kind == Op::Shr;
}

enum class Relation : uint8_t {
  Less,
  AtMost,
  Equal,
  AtLeast,
  Greater,
  NotEqual
};

inline bool limitsAbove(Relation R) { return R <= Relation::Equal; }
inline bool limitsBelow(Relation R) {
  return R >= Relation::Equal && R != Relation::NotEqual;
}

inline bool isBuiltin(Meaning M) {
  return M == Meaning::ThreadIdx || M == Meaning::BlockIdx ||
         M == Meaning::BlockDim || M == Meaning::GridDim;
}

/// A value that enters a function through one call leaves it through the same
/// call. Otherwise every helper would mix the values of all its callers.
enum class Crossing : uint8_t { Local, Into, OutOf };

/// The ways in which a narrow value may fail to fit.
enum class HazardKind : uint8_t {
  /// `w * h` or `n << 20`, also as `*=` or as a library's fold.
  Product,
  /// `a * b + c * d`, where each product alone would fit. In the ledger, also
  /// any other sum, difference or negation.
  Sum,
  /// `int n = v.size()`, with or without a cast.
  Conversion,
  /// The `i` of `i < n`, if `i` steps towards a limit that it cannot hold.
  Counter,
  /// `atoi(text)`, or the first read of a variable that `scanf` fills.
  Parse,
  /// The `rows` of `dim3(1, rows)`: a grid's y and z sides end at 65535.
  GridSide,
};

} // namespace alloclint

#endif
