// What each operation does to the ranges of its operands.

#ifndef ALLOCLINT_SOLVE_ARITHMETIC_H
#define ALLOCLINT_SOLVE_ARITHMETIC_H

#include "solve/Program.h"

namespace alloclint {

/// The mathematical range of V, which may lie outside its type.
Interval evaluate(const Quantity &V,
                  llvm::function_ref<Interval(const Quantity *)> RangeOf);

/// What is left of a mathematical range once V's type holds it.
Interval cutToType(const Quantity &V, Interval Range);

} // namespace alloclint

#endif
