// Records where a unit's probes could go. Which of them are needed shows only
// after linking.

#ifndef ALLOCLINT_MEASURE_SURVEY_PROBES_H
#define ALLOCLINT_MEASURE_SURVEY_PROBES_H

#include "extract/FileTable.h"
#include "extract/SyntaxIndex.h"
#include "ir/Module.h"

namespace alloclint {

/// M has its possible hazards and launches. Values has the value of each node.
std::vector<Probe> surveyProbes(const ValueGraph &Graph, SyntaxIndex &Syntax,
                                const Module &M,
                                llvm::ArrayRef<const Value *> Values,
                                FileTable &Files);

} // namespace alloclint

#endif
