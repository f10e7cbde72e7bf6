#include "driver/coverage/Guesses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

std::vector<std::string> guessesIn(const Coverage &Seen, StringRef File,
                                   unsigned Begin, unsigned End) {
  std::vector<std::string> Names;
  for (const Coverage::Visit &V : Seen.visits(File)) {
    if (V.Trace->skipping(Begin))
      continue;
    Names.clear();
    for (const FileTrace::Guess &G : V.Trace->Guesses)
      if (Begin <= G.Offset && G.Offset <= End && !is_contained(Names, G.Name))
        Names.push_back(G.Name);
    if (Names.empty())
      break;
  }
  return Names;
}

void noteGuesses(MutableArrayRef<Finding> Findings, const Coverage &Seen) {
  for (Finding &F : Findings) {
    const std::vector<std::string> Names =
        guessesIn(Seen, F.Where.File, F.Where.Offset, F.End.Offset);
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
