#include "support/Words.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace alloclint {

std::string formatBytes(double Bytes) {
  static constexpr StringLiteral Units[] = {"bytes", "KiB", "MiB", "GiB",
                                            "TiB",   "PiB", "EiB"};
  size_t Unit = 0;
  for (; Bytes >= 1023.95 && Unit + 1 < std::size(Units); ++Unit)
    Bytes /= 1024;
  std::string Text = formatv("{0:F1}", Bytes);
  StringRef Number = Text;
  Number.consume_back(".0");
  return (Number + " " + Units[Unit]).str();
}

} // namespace alloclint
