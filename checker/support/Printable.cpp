#include "support/Printable.h"
#include "support/Utf8.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Unicode.h"

namespace alloclint {

static std::string spellOut(llvm::StringRef Bytes, bool (*Keep)(int)) {
  std::string Text;
  Text.reserve(Bytes.size());
  while (!Bytes.empty()) {
    Character C = takeCharacter(Bytes);
    if (!C.Code)
      Text += "<" + llvm::toHex(C.Bytes) + ">";
    else if (Keep(static_cast<int>(*C.Code)))
      Text += C.Bytes;
    else
      Text += "<U+" +
              llvm::utohexstr(*C.Code, false, *C.Code > 0xFFFF ? 0 : 4) + ">";
  }
  return Text;
}

std::string printable(llvm::StringRef Bytes) {
  return spellOut(Bytes, [](int Code) {
    return Code == '\t' || (Code >= ' ' && Code <= '~') ||
           llvm::sys::unicode::isPrintable(Code);
  });
}

std::string validUtf8(llvm::StringRef Bytes) {
  return spellOut(Bytes, [](int) { return true; });
}

} // namespace alloclint
