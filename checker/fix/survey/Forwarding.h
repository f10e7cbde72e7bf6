// Templates that only pass their arguments on to a function that they are
// given:
//
//   template <class F, class... Args> float timed(F work, Args &&...args) {
//     start(); work(std::forward<Args>(args)...); return stop();
//   }
//
// All its types are deduced, so `timed(scale, data, n)` is as good as a call of
// scale(): it follows when n and scale()'s parameter become wide.

#ifndef ALLOCLINT_FIX_SURVEY_FORWARDING_H
#define ALLOCLINT_FIX_SURVEY_FORWARDING_H

#include "extract/SyntaxIndex.h"
#include "extract/lower/CallShape.h"

namespace alloclint::fix {

/// The call that Call makes on its caller's behalf, with the caller's own
/// arguments. Nothing if its callee is no such template.
std::optional<CallShape> forwardedCall(const CallShape &Call,
                                       SyntaxIndex &Syntax);

} // namespace alloclint::fix

#endif
