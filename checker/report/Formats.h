// The renderers behind render(), one a file, and what they share.

#ifndef ALLOCLINT_REPORT_FORMATS_H
#define ALLOCLINT_REPORT_FORMATS_H

#include "report/Render.h"
#include "llvm/Support/raw_ostream.h"

namespace alloclint {

void renderText(const Report &R, llvm::raw_ostream &OS, TextStyle How);
void renderJson(const Report &R, llvm::raw_ostream &OS);
void renderSarif(const Report &R, llvm::raw_ostream &OS);
void renderGitHub(const Report &R, llvm::raw_ostream &OS);
void renderGitLab(const Report &R, llvm::raw_ostream &OS);
void renderHtml(const Report &R, llvm::raw_ostream &OS);

llvm::StringRef toolVersion();

/// "step", "size", "obstacle" or "advice".
llvm::StringRef roleName(Note::Role Kind);

/// The notes for a format that cannot fold them away. A value can feed dozens
/// of sizes, and the first few paths and obstacles make the point.
struct BriefNotes {
  explicit BriefNotes(const Finding &F);

  std::vector<const Note *> Shown;
  /// A line that counts the others, or empty if there are none.
  std::string Rest;
};

/// What a reader who has never met a check needs to know about it.
struct CheckHelp {
  llvm::StringLiteral Name, Title, Description, Remedy;
};
const CheckHelp &helpFor(Check C);

/// What a risk means, in one sentence.
llvm::StringRef helpFor(Risk Level);

} // namespace alloclint

#endif
