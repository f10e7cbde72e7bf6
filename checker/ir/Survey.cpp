#include "ir/Survey.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint::fix {

static unsigned countWord(StringRef Text, StringRef Word) {
  unsigned Count = 0;
  for (size_t At = Text.find(Word); At != StringRef::npos;
       At = Text.find(Word, At + 1)) {
    const StringRef Before = Text.take_front(At);
    Count += Before.empty() ||
             !(isAlnum(Before.back()) || Before.back() == '_' ||
               Before.back() == ':' || Before.ends_with("unsigned "));
  }
  return Count;
}

std::vector<unsigned> countSpellings(StringRef Text) {
  std::vector<unsigned> Counts;
  // `unsigned long long` is a last resort: it is seldom written for sizes.
  for (const Spelling &Each : Spellings)
    Counts.push_back(StringRef(Each.Name).starts_with("unsigned")
                         ? 0
                         : countWord(Text, Each.Name));
  return Counts;
}

} // namespace alloclint::fix
