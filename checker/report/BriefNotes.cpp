#include "report/Formats.h"

namespace alloclint {

BriefNotes::BriefNotes(const Finding &F) {
  constexpr unsigned MaxPaths = 2, MaxObstacles = 3, AlwaysShown = 8;
  unsigned Paths = 0, Obstacles = 0;
  for (const Note &N : F.Notes) {
    bool IsAmongFirst = N.Kind == Note::Obstacle ? ++Obstacles <= MaxObstacles
                                                 : Paths < MaxPaths;
    Paths += N.Kind == Note::Size;
    const bool IsAdvice = N.Kind == Note::Advice || N.Kind == Note::SharedFix;
    if (IsAmongFirst || IsAdvice || F.Notes.size() <= AlwaysShown)
      Shown.push_back(&N);
  }
  if (size_t Hidden = F.Notes.size() - Shown.size())
    Rest = "... and " + std::to_string(Hidden) +
           (Hidden == 1 ? " more note" : " more notes") +
           "; --format=html or --format=json has them all";
}

} // namespace alloclint
