// The one place that knows what an operator does to numbers.
//
// An operation has two halves, as in C++. The first gives the mathematical
// result, and the second puts it into a type:
//
//   compute(Op::Sub, [0, 9], [1, 1])   is [-1, 8]
//   convert([-1, 8], unsigned)         is [0, 4294967295]
//
// The contract of each function is that its result holds every value that can
// occur. For single numbers it is exact. Integers are worked out by LLVM's
// ConstantRange, at a width where nothing wraps.

#ifndef ALLOCLINT_SOLVE_ARITHMETIC_H
#define ALLOCLINT_SOLVE_ARITHMETIC_H

#include "ir/Interval.h"
#include "ir/Operations.h"

namespace alloclint {

/// Kind is one of Op::Add to Op::Pow. An operation with one operand ignores B.
/// Op::Round drops a fraction. A division leaves out a zero divisor, and a
/// shift a negative count.
Interval compute(Op Kind, Interval A, Interval B = {});

/// The same for real numbers, whose quotient keeps its fraction.
Interval computeReal(Op Kind, Interval A, Interval B = {});

/// C++'s conversion: an integer type wraps, and a floating-point type rounds.
Interval convert(Interval A, NumberType To);

/// The part of A that can stand in this relation to some value of Limit.
Interval satisfying(Interval A, Relation How, Interval Limit, bool AreIntegers);

} // namespace alloclint

#endif
