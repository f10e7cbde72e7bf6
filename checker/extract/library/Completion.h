// Adds to a finished value graph what the models know beyond "this argument is
// a size". Kept apart from the lowering, which then needs no library's rules.
//
//   torch::empty({rows, columns})    one size: the 64-bit product of the sides
//   cublasSaxpy(handle, n, ...)      n as an int, and the name cublasSaxpy_64
//   parallel_for(n, [](int i) {})    i lies between 0 and n
//   RangePolicy<>(0, n)              n in the index type of the policy
//   getWorkspaceSize() override      its result is a size

#ifndef ALLOCLINT_EXTRACT_LIBRARY_COMPLETION_H
#define ALLOCLINT_EXTRACT_LIBRARY_COMPLETION_H

namespace alloclint {

class ValueGraph;

void completeLibrarySizes(ValueGraph &Graph);

} // namespace alloclint

#endif
