// Turns one of Clang's errors into plain data, so that nothing later has to
// read its message.

#ifndef ALLOCLINT_DRIVER_PARSE_FAULTS_H
#define ALLOCLINT_DRIVER_PARSE_FAULTS_H

#include "driver/parse/ParseResult.h"
#include "clang/Basic/Diagnostic.h"

namespace alloclint {

/// Fills in all but the line.
FileTrace::Fault faultFrom(const clang::Diagnostic &Error);

/// Whether Error is about two types that differ only in having their own
/// variable lengths, as in `float (*p)[n] = (float (*)[n])data`. nvcc and GCC
/// accept that.
bool isAboutVariableLengths(const clang::Diagnostic &Error);

} // namespace alloclint

#endif
