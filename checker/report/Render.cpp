#include "report/Render.h"
#include "report/Formats.h"
#include "llvm/ADT/StringSwitch.h"
#include <cstdlib>

namespace alloclint {

using llvm::StringRef;

std::optional<Format> parseFormat(StringRef Name) {
  return llvm::StringSwitch<std::optional<Format>>(Name)
      .Case("text", Format::Text)
      .Case("json", Format::Json)
      .Case("sarif", Format::Sarif)
      .Case("github", Format::GitHub)
      .Case("gitlab", Format::GitLab)
      .Case("html", Format::Html)
      .Default(std::nullopt);
}

bool wantsColor(const llvm::raw_ostream &OS) {
  if (!StringRef(std::getenv("NO_COLOR")).empty())
    return false;
  if (StringRef Force = std::getenv("CLICOLOR_FORCE");
      !Force.empty() && Force != "0")
    return true;
  return OS.is_displayed() && StringRef(std::getenv("TERM")) != "dumb";
}

StringRef toolVersion() { return ALLOCLINT_VERSION; }

StringRef roleName(Note::Role Kind) {
  static constexpr llvm::StringLiteral Names[] = {"step", "size", "obstacle",
                                                  "advice", "advice"};
  return Names[Kind];
}

void render(const Report &R, Format F, llvm::raw_ostream &OS, TextStyle Text) {
  switch (F) {
  case Format::Text:
    return renderText(R, OS, Text);
  case Format::Json:
    return renderJson(R, OS);
  case Format::Sarif:
    return renderSarif(R, OS);
  case Format::GitHub:
    return renderGitHub(R, OS);
  case Format::GitLab:
    return renderGitLab(R, OS);
  case Format::Html:
    return renderHtml(R, OS);
  }
}

} // namespace alloclint
