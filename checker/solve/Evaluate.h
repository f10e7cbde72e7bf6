// The mathematical range of one value of a program, given its operands'.
//
// Unsigned `+ - * << & | ^` give the same low bits at any width. So the range
// of an unsigned value may go below zero, and then stands for the wrapped
// numbers:
//
//   unsigned left = x - 1;     [-1, 8]
//   left + 2                   [1, 10], as the sum wraps back
//   left / 2                   [0, 2147483647], as the division observes it

#ifndef ALLOCLINT_SOLVE_EVALUATE_H
#define ALLOCLINT_SOLVE_EVALUATE_H

#include "solve/Program.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace alloclint {

using RangeOf = llvm::function_ref<Interval(const Quantity *)>;

/// The numbers that a value of this type really holds.
Interval held(Interval Range, NumberType Type);

/// Whether V tells an unsigned operand that has wrapped from a negative number.
bool observes(const Quantity &V, unsigned Operand);

/// The result may lie outside V's type.
Interval evaluate(const Quantity &V, RangeOf Of);

/// Whether each factor of a `__mul24` has no more than 24 bits.
bool factorsFit(const Quantity &Product, RangeOf Of);

} // namespace alloclint

#endif
