// What each operation does to the ranges of its operands.

#ifndef ALLOCLINT_ANALYSIS_ARITHMETIC_H
#define ALLOCLINT_ANALYSIS_ARITHMETIC_H

#include "extract/ValueGraph.h"

namespace alloclint {

/// The mathematical range of V, which may lie outside its type.
Interval evaluate(const Value &V,
                  llvm::function_ref<Interval(const Value *)> RangeOf);

/// What is left of a mathematical range once V's type holds it.
Interval cutToType(const Value &V, Interval Range);

} // namespace alloclint

#endif
