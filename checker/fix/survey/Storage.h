// Calls that allocate, copy, clear or free a carrier's memory as bytes.
//
//   cudaMemcpyToSymbol(deviceCount, &count, sizeof(int));
//
// The two ends must keep one type, and the `sizeof` must follow them.

#ifndef ALLOCLINT_FIX_SURVEY_STORAGE_H
#define ALLOCLINT_FIX_SURVEY_STORAGE_H

#include "fix/survey/Recorder.h"

namespace alloclint::fix {

/// If Use, which names D, is part of such a call: gives Out the ties and edits
/// that the call needs, and returns true.
bool addStorageUse(Recorder &R, const clang::Expr *Use,
                   const clang::ValueDecl *D, Carrier &Out);

/// The same for the memory that a table is given, as `new int[4]` is.
bool addStorage(Recorder &R, const clang::Expr *Given,
                const clang::ValueDecl *Table, Carrier &Out);

} // namespace alloclint::fix

#endif
