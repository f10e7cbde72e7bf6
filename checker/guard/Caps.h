// Puts what a unit's guards prove, and what they refuse, into its module.

#ifndef ALLOCLINT_GUARD_CAPS_H
#define ALLOCLINT_GUARD_CAPS_H

#include "extract/module/ModuleWriter.h"

namespace alloclint::guard {

/// The module must have its possible hazards.
void addCaps(const ValueGraph &Graph, const ModuleWriter &Writer,
             Tables &Lists);

} // namespace alloclint::guard

#endif
