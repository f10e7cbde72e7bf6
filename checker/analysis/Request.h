// What a caller asks of the analysis of one translation unit.

#ifndef ALLOCLINT_ANALYSIS_REQUEST_H
#define ALLOCLINT_ANALYSIS_REQUEST_H

#include "ir/Options.h"
#include "clang/Basic/SourceLocation.h"
#include <functional>

namespace alloclint {

struct Request {
  Options Settings;
  /// Also keep what matters only once other files are linked in.
  bool WholeProgram = false;
  /// Whether the user has silenced a check at a location. May be empty.
  std::function<bool(clang::SourceLocation, Check)> IsSuppressed;
  /// If set, receives the ID of each of Summary::Files.
  std::vector<clang::FileID> *FileIds = nullptr;
};

} // namespace alloclint

#endif
