// Turns a translation unit's AST into a Program, in one pass over each body.

#ifndef ALLOCLINT_ANALYSIS_LOWER_LOWER_H
#define ALLOCLINT_ANALYSIS_LOWER_LOWER_H

#include "analysis/Options.h"
#include "analysis/Program.h"

namespace alloclint {

void lowerTranslationUnit(Program &P, const Options &Settings);

} // namespace alloclint

#endif
