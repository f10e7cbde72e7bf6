// Records, while the AST is there, all that a fix may later need to know of it.

#ifndef ALLOCLINT_FIX_SURVEY_SURVEYOR_H
#define ALLOCLINT_FIX_SURVEY_SURVEYOR_H

#include "extract/FileTable.h"
#include "extract/SyntaxIndex.h"
#include "ir/Options.h"
#include "ir/Survey.h"

namespace alloclint {

/// A value that may turn out to be a hazard once all units are linked.
struct SurveyedHazard {
  HazardKind Kind;
  /// For a Counter, the read of it in the loop's condition. For a Parse, the
  /// result of the call, or a read of the variable. Null if no fix widens it.
  const Value *At;
};

/// Whether a variable's value reaches a size, a subscript or a grid.
using FeedsSize = llvm::function_ref<bool(const clang::Decl *)>;

/// Surveys all that widening any of the possible hazards could reach. Above the
/// plain level, also every narrow declaration that another unit could widen.
/// Nodes has the value of each of the module's nodes.
Survey surveyUnit(const ValueGraph &Graph, SyntaxIndex &Syntax,
                  llvm::ArrayRef<const Value *> Nodes,
                  llvm::ArrayRef<SurveyedHazard> Hazards, FeedsSize IsSize,
                  const Options &Settings, FileTable &Files);

} // namespace alloclint

#endif
