// All that depends on one carrier's type: its uses, what is stored in it, and
// whatever forbids changing it.

#ifndef ALLOCLINT_FIX_SURVEY_CARRIERS_H
#define ALLOCLINT_FIX_SURVEY_CARRIERS_H

#include "fix/survey/Recorder.h"

namespace alloclint::fix {

Carrier describeCarrier(Recorder &R, Holder H);

/// Whether a C++ file gives F the C name that another language would call.
bool hasCName(const clang::FunctionDecl *F);

} // namespace alloclint::fix

#endif
