// Turns a translation unit's AST into a ValueGraph, in one pass over each body.

#ifndef ALLOCLINT_EXTRACT_LOWER_LOWER_H
#define ALLOCLINT_EXTRACT_LOWER_LOWER_H

#include "extract/ValueGraph.h"
#include "ir/Options.h"

namespace alloclint {

void lowerTranslationUnit(ValueGraph &P, const Options &Settings);

} // namespace alloclint

#endif
