#include "ir/Measurement.h"
#include "support/Words.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace alloclint {

std::string describeRunSize(const RunSize &Size, bool IsExact) {
  std::vector<std::string> Parts;
  for (const auto &[Name, Value] : Size.Inputs) {
    uint64_t Unit = 1;
    while (!IsExact && Value / Unit >= 1000)
      Unit *= 10;
    Parts.push_back(llvm::formatv("{0} = {1:N}", Name, Value / Unit * Unit));
  }
  if (Parts.empty() && Size.DeviceBytes)
    return formatBytes(static_cast<double>(*Size.DeviceBytes)) +
           " of GPU memory";
  return llvm::join(Parts, ", ");
}

} // namespace alloclint
