// Records, while the AST is there, what a finding may later say of a value.

#ifndef ALLOCLINT_EXTRACT_MODULE_DESCRIBE_H
#define ALLOCLINT_EXTRACT_MODULE_DESCRIBE_H

#include "extract/module/Tables.h"

namespace alloclint {

/// Nothing if the value is written in no file. Description::Node is not set.
std::optional<Description> describeHazard(const Value *V, HazardKind Kind,
                                          Tables &Lists);
std::optional<Description> describeSubscript(const Value *V, Tables &Lists);
Description describeLaunch(const Launch &Made, Tables &Lists);

/// For the result of a call such as cudaMemGetInfo, whose name is its text.
std::optional<Description> describeQuery(const Value *V, Tables &Lists);

} // namespace alloclint

#endif
