// GitLab's Code Quality report.

#include "report/Formats.h"
#include "report/Identity.h"
#include "report/Roots.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/Support/JSON.h"

namespace alloclint {

static llvm::StringRef severity(Risk Level) {
  static constexpr llvm::StringLiteral Names[] = {"minor", "major", "critical",
                                                  "blocker"};
  return Names[static_cast<size_t>(Level)];
}

void renderGitLab(const Report &R, llvm::raw_ostream &OS) {
  std::string Root = repositoryRoot(R);
  llvm::json::OStream J(OS, /*IndentSize=*/2);
  J.array([&] {
    for (const Identified &Item : listFindings(R, Order::Risk))
      J.object([&] {
        const Finding &F = *Item.Subject;
        J.attribute("description", printable(F.Message));
        J.attribute("check_name", checkName(F.Kind));
        J.attribute("fingerprint", Item.Fingerprint);
        J.attribute("severity", severity(F.Level));
        J.attributeObject("location", [&] {
          J.attribute("path", validUtf8(relativePath(F.Where.File, Root)));
          J.attributeObject("lines",
                            [&] { J.attribute("begin", F.Where.Line); });
        });
      });
  });
  OS << '\n';
}

} // namespace alloclint
