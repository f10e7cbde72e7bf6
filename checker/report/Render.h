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

/// Color matters to the text format only.
void render(const Report &R, Format F, llvm::raw_ostream &OS,
            bool Color = false);

/// The counts and coverage that end the text format. For standard error when
/// the report goes to a file or is meant for a program.
void renderSummary(const Report &R, llvm::raw_ostream &OS, bool Color = false);

} // namespace alloclint

#endif
