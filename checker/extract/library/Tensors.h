// The members that tell a tensor's shape. Each answer is kept as a fact about
// the tensor, so that a guard on one call holds for the next:
//
//   TORCH_CHECK(x.numel() <= INT_MAX);
//   int rows = x.size(0);            // fits: no side exceeds the whole
//   float *p = x.data_ptr<float>();  // a buffer that 32 bits can index

#ifndef ALLOCLINT_EXTRACT_LIBRARY_TENSORS_H
#define ALLOCLINT_EXTRACT_LIBRARY_TENSORS_H

#include "extract/lower/CallShape.h"
#include "extract/lower/Facts.h"

namespace alloclint {

/// The number that the call returns, or null if it is no such member. Tensor is
/// the place of its object, or null.
Value *tensorMember(const CallShape &Call, const Place *Tensor,
                    ValueGraph &Graph, Facts &Known);

} // namespace alloclint

#endif
