// Writes a report in one of the output formats.

#ifndef ALLOCLINT_REPORT_RENDER_H
#define ALLOCLINT_REPORT_RENDER_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace alloclint {

enum class Format : uint8_t { Text, Json, Sarif, GitHub, GitLab, Html };

/// Takes the names that --format does.
std::optional<Format> parseFormat(llvm::StringRef Name);

/// Whether OS is a terminal that shows colour, unless NO_COLOR or
/// CLICOLOR_FORCE decides otherwise.
bool wantsColor(const llvm::raw_ostream &OS);

/// The choices that only the text format has.
struct TextStyle {
  bool Color = false;
  /// Lists the limits in place of the findings.
  bool LimitsOnly = false;
  /// In a long report, shows one finding of each limit and counts the rest.
  bool Brief = false;
};

void render(const Report &R, Format F, llvm::raw_ostream &OS,
            TextStyle Text = {});

/// The text format's counts, coverage and verdicts on assumed inputs. For
/// standard error when the report goes to a file or is meant for a program.
void renderSummary(const Report &R, llvm::raw_ostream &OS, bool Color = false);

} // namespace alloclint

#endif
