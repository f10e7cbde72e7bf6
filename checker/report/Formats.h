// The renderers behind render(), one a file, and what they share.

#ifndef ALLOCLINT_REPORT_FORMATS_H
#define ALLOCLINT_REPORT_FORMATS_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace alloclint {

void renderText(const Report &R, llvm::raw_ostream &OS, bool Color);
void renderJson(const Report &R, llvm::raw_ostream &OS);
void renderSarif(const Report &R, llvm::raw_ostream &OS);
void renderGitHub(const Report &R, llvm::raw_ostream &OS);
void renderGitLab(const Report &R, llvm::raw_ostream &OS);
void renderHtml(const Report &R, llvm::raw_ostream &OS);

llvm::StringRef toolVersion();

/// "step", "size", "obstacle" or "advice".
llvm::StringRef roleName(Note::Role Kind);

/// What a reader who has never met a check needs to know about it.
struct CheckHelp {
  llvm::StringLiteral Name, Title, Description, Remedy;
};
const CheckHelp &helpFor(Check C);

} // namespace alloclint

#endif
