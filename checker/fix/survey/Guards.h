// Finds a place on the host for a guard of each possible hazard, and which
// other steps each of those guards would cover.
//
// A step on the host is guarded before its statement, or before the loops that
// it varies in. A step on the GPU is guarded before each launch.

#ifndef ALLOCLINT_FIX_SURVEY_GUARDS_H
#define ALLOCLINT_FIX_SURVEY_GUARDS_H

#include "fix/survey/Recorder.h"

namespace alloclint::fix {

/// The survey must have a start for each of the hazards.
void surveyGuards(Recorder &R, llvm::ArrayRef<SurveyedHazard> Hazards,
                  const Options &Settings);

} // namespace alloclint::fix

#endif
