#include "driver/parse/LaunchSyntax.h"
#include "llvm/ADT/StringRef.h"
#include <algorithm>

using namespace llvm;

namespace alloclint {

static constexpr StringLiteral Blanks = " \t";

/// Where three of the bracket at Start end, or 0 if there are fewer.
static size_t endOfThree(StringRef Text, size_t Start) {
  size_t At = Start;
  for (int Count = 1; Count < 3; ++Count) {
    At = Text.find_first_not_of(Blanks, At + 1);
    if (At == StringRef::npos || Text[At] != Text[Start])
      return 0;
  }
  return At + 1;
}

void joinLaunchBrackets(std::string &Text) {
  StringRef View = Text;
  auto Join = [&](size_t Start, size_t End) {
    char Bracket = Text[Start];
    std::fill(&Text[Start], &Text[End], ' ');
    std::fill_n(&Text[Start], 3, Bracket);
  };
  for (size_t Open = View.find('<'); Open != StringRef::npos;
       Open = View.find('<', Open + 1)) {
    size_t OpenEnd = endOfThree(View, Open);
    if (!OpenEnd || View.take_front(Open).rtrim().ends_with("operator"))
      continue;
    for (size_t Close = View.find_first_of(">;", OpenEnd);
         Close != StringRef::npos && View[Close] == '>';
         Close = View.find_first_of(">;", Close + 1)) {
      size_t CloseEnd = endOfThree(View, Close);
      if (CloseEnd &&
          View.drop_front(CloseEnd).ltrim(" \t\r\n\\").starts_with("(")) {
        Join(Open, OpenEnd);
        Join(Close, CloseEnd);
        Open = CloseEnd;
        break;
      }
    }
  }
}

} // namespace alloclint
