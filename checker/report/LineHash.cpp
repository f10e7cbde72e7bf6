#include "report/LineHash.h"
#include "support/Utf8.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace alloclint {

// A line's hash is a polynomial over the next hundred UTF-16 units, blanks left
// out and line ends made LF. A count after it tells equal hashes apart.
std::vector<std::string> lineHashes(llvm::StringRef Text) {
  constexpr size_t Window = 100;
  constexpr uint64_t Base = 37;
  constexpr char16_t EndOfFile = 0xFFFF;

  std::u16string Units;
  std::vector<size_t> Starts = {0};
  char16_t Previous = 0;
  for (char16_t Unit : toUtf16(Text)) {
    if (Unit == '\r' || (Unit == '\n' && Previous != '\r')) {
      Units += u'\n';
      Starts.push_back(Units.size());
    } else if (Unit != ' ' && Unit != '\t' && Unit != '\n') {
      Units += Unit;
    }
    Previous = Unit;
  }
  Units += EndOfFile;
  Units.append(Window, 0);

  std::vector<std::string> Hashes;
  std::map<uint64_t, unsigned> Seen;
  for (size_t Start : Starts) {
    uint64_t Hash = 0;
    for (char16_t Unit : std::u16string_view(Units).substr(Start, Window))
      Hash = Hash * Base + Unit;
    Hashes.push_back(llvm::utohexstr(Hash, /*LowerCase=*/true) + ":" +
                     std::to_string(++Seen[Hash]));
  }
  return Hashes;
}

} // namespace alloclint
