#include "driver/coverage/Guesses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

Guesses::Guesses(const std::deque<ParsedUnit> &Units) {
  for (const ParsedUnit &Parsed : Units)
    for (const FileTrace &File : Parsed.Result.Files)
      if (!File.Guesses.empty())
        Traces.try_emplace(File.Path);
  for (const ParsedUnit &Parsed : Units)
    for (const FileTrace &File : Parsed.Result.Files)
      if (auto Found = Traces.find(File.Path); Found != Traces.end())
        Found->second.push_back(&File);
}

/// Empty if any parse that compiled the expression knew all of its names.
std::vector<std::string> Guesses::namesIn(const Finding &F) const {
  std::vector<std::string> Names;
  for (const FileTrace *Trace : Traces.lookup(F.Where.File)) {
    if (Trace->skipping(F.Where.Offset))
      continue;
    Names.clear();
    for (const FileTrace::Guess &G : Trace->Guesses)
      if (F.Where.Offset <= G.Offset && G.Offset <= F.End.Offset &&
          !is_contained(Names, G.Name))
        Names.push_back(G.Name);
    if (Names.empty())
      break;
  }
  return Names;
}

std::optional<std::string> Guesses::veto(const Finding &F,
                                         ArrayRef<Edit> Edits) const {
  const std::vector<std::string> Names = namesIn(F);
  if (Names.empty() || all_of(Edits, [](const Edit &E) {
        const StringRef Text = StringRef(E.Text).ltrim();
        return Text.empty() || Text.starts_with("sizeof");
      }))
    return std::nullopt;
  return "the type of '" + Names.front() +
         "' is only a guess; make its definition visible and fix again";
}

void Guesses::note(MutableArrayRef<Finding> Findings) const {
  for (Finding &F : Findings) {
    const std::vector<std::string> Names = namesIn(F);
    if (Names.empty())
      continue;
    const bool One = Names.size() == 1;
    F.Notes.push_back({Note::Advice, F.Where,
                       "'" + join(Names, "', '") + (One ? "' is" : "' are") +
                           " not declared in the files that were read, and " +
                           (One ? "was" : "were") +
                           " guessed to be 'int'; generate the missing header, "
                           "or add '-- -D" +
                           join(Names, "=VALUE -D") + "=VALUE'"});
  }
}

} // namespace alloclint
