#include "models/SizeApis.h"
#include "models/Models.h"
#include "models/SizeApiNames.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

std::string SizeApi::wideName(StringRef Name) const {
  auto [Before, After] = StringRef(Wide).split('*');
  return Before.size() == Wide.size() ? Wide : (Before + Name + After).str();
}

StringRef nameAsWritten(StringRef Name) {
  return Models::builtIn().nameAsWritten(Name);
}

const SizeApi *findSizeApi(StringRef Name) {
  const FunctionModel *F = Models::builtIn().function({"", "", Name});
  return F && F->Sizes ? &*F->Sizes : nullptr;
}

Measure measureOfField(StringRef Field, Measure Width) {
  const FieldUnit *Unit = Models::builtIn().descriptorField(Field);
  return Unit ? Unit->Counts.value_or(Width) : Measure::Rows;
}

GpuVendor vendorOfIdentifier(StringRef Name) {
  // A capital or digit must follow, or `hippo` would be HIP's.
  for (auto [Text, Vendor] : Models::builtIn().GpuPrefixes)
    if (StringRef Rest = Name; Rest.consume_front(Text) && !Rest.empty() &&
                               (isUpper(Rest.front()) || isDigit(Rest.front())))
      return Vendor;
  return GpuVendor::None;
}

GpuVendor vendorOfHeader(StringRef Name) {
  for (auto [Text, Vendor] : Models::builtIn().GpuHeaders)
    if (Text.ends_with(".h") ? Name == Text : Name.starts_with(Text))
      return Vendor;
  return GpuVendor::None;
}

bool isGpuSizeApi(StringRef Name) {
  const SizeApi *Api = findSizeApi(Name);
  return Api && Api->IsGpuCall;
}

std::vector<std::string> gpuSizeApiNames() {
  return Models::builtIn().globalFunctions(
      [](const FunctionModel &F) { return F.Sizes && F.Sizes->IsGpuCall; });
}

} // namespace alloclint
