// Reads clang-tidy's configuration and NOLINT comments, so that they mean the
// same to the audit as to the plugin.

#ifndef ALLOCLINT_DRIVER_SETTINGS_TIDYSETTINGS_H
#define ALLOCLINT_DRIVER_SETTINGS_TIDYSETTINGS_H

#include "ir/Options.h"
#include "clang/Basic/SourceLocation.h"
#include <functional>

namespace clang {
class SourceManager;
namespace tidy {
struct ClangTidyOptions;
} // namespace tidy
} // namespace clang

namespace alloclint {

inline constexpr llvm::StringLiteral MinimumRiskKey = "MinimumRisk",
                                     SizeFunctionsKey = "SizeFunctions",
                                     AssumeKey = "Assume",
                                     DeviceMemoryKey = "DeviceMemory",
                                     ModelsKey = "Models", RunsKey = "Runs",
                                     GuardMacroKey = "GuardMacro";
/// The editor server sets this. clang-tidy cannot choose between two fixes.
inline constexpr llvm::StringLiteral OffersGuardsKey = "alloclint.OffersGuards";

inline bool takesSizeFunctions(Check C) {
  return C == Check::Alloc || C == Check::Copy || C == Check::Host;
}

/// Each spelling of each option of a check.
std::vector<std::string> optionKeys(Check C);

/// Reads the check options for Source; which checks are enabled is left to the
/// caller. Each bad value adds a message to Problems and keeps its default.
Options readOptions(const clang::tidy::ClangTidyOptions &Tidy,
                    llvm::StringRef Source, std::vector<std::string> &Problems);

/// A Request::IsSuppressed that obeys NOLINT comments. Sources must outlive it.
std::function<bool(clang::SourceLocation, Check)>
noLintFilter(clang::SourceManager &Sources);

} // namespace alloclint

#endif
