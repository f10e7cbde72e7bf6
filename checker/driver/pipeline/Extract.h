// The stages that need an AST: from one parsed file to its module.

#ifndef ALLOCLINT_DRIVER_PIPELINE_EXTRACT_H
#define ALLOCLINT_DRIVER_PIPELINE_EXTRACT_H

#include "extract/SharedHeaders.h"
#include "extract/lower/Lower.h"
#include "ir/Module.h"

namespace alloclint {

struct Request {
  Options Settings;
  /// Other files may be linked with this one. If not, it is the whole program.
  bool IsFragment = false;
  /// Whether the user has silenced a check at a location. May be empty.
  std::function<bool(clang::SourceLocation, Check)> IsSuppressed;
  /// If set, receives the ID of each of Module::Files.
  std::vector<clang::FileID> *FileIds = nullptr;
  TypeGuesser GuessTypes = {};
  SharedHeaders Shared = {};
  /// If set, receives how many functions were left to other units.
  unsigned *LeftUnread = nullptr;
};

/// Only declarations parsed in this unit or listed in R.Shared are searched.
/// Any other function from a precompiled header is read when something calls
/// it. The bodies of functions that a library model describes are never read.
Module extractModule(clang::ASTContext &Context, const Request &R);

} // namespace alloclint

#endif
