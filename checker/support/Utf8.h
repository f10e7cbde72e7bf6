// Walks text that is probably, but not certainly, UTF-8.

#ifndef ALLOCLINT_SUPPORT_UTF8_H
#define ALLOCLINT_SUPPORT_UTF8_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ConvertUTF.h"
#include <optional>

namespace alloclint {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

struct Character {
  llvm::StringRef Bytes;
  /// Absent for a single byte that starts no valid sequence.
  std::optional<llvm::UTF32> Code;
};

/// Removes the first character of Text, which must not be empty.
inline Character takeCharacter(llvm::StringRef &Text) {
  const llvm::UTF8 *Next = Text.bytes_begin();
  llvm::UTF32 Code = *Next;
  Character C{Text.take_front(), std::nullopt};
  if (Code < 0x80)
    C.Code = Code;
  else if (llvm::convertUTF8Sequence(&Next, Text.bytes_end(), &Code,
                                     llvm::strictConversion) ==
           llvm::conversionOK)
    C = {Text.take_front(Next - Text.bytes_begin()), Code};
  Text = Text.drop_front(C.Bytes.size());
  return C;
}

/// A byte that is not UTF-8 becomes one replacement character.
inline std::u16string toUtf16(llvm::StringRef Text) {
  std::u16string Units;
  while (!Text.empty()) {
    llvm::UTF32 Code = takeCharacter(Text).Code.value_or(0xFFFD);
    if (Code > 0xFFFF) {
      Units += static_cast<char16_t>(0xD800 + ((Code - 0x10000) >> 10));
      Code = 0xDC00 + (Code & 0x3FF);
    }
    Units += static_cast<char16_t>(Code);
  }
  return Units;
}

} // namespace alloclint

#endif
