// Follows a change of type outwards: if this expression were 64 bits wide, how
// far would that reach, and would the code there still mean the same?

#ifndef ALLOCLINT_FIX_SURVEY_ASCENT_H
#define ALLOCLINT_FIX_SURVEY_ASCENT_H

#include "fix/survey/Recorder.h"

namespace alloclint::fix {

Flow ascend(Recorder &R, const clang::Expr *From, Origin Why);

} // namespace alloclint::fix

#endif
