#include "driver/commands/SourceCommand.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

std::optional<Language> languageOf(StringRef Path) {
  const StringRef Written = sys::path::extension(Path);
  const std::string Extension = Written.lower();
  if (Extension == ".cu" || Extension == ".cuh")
    return Language::Cuda;
  if (Extension == ".hip")
    return Language::Hip;
  if (Written == ".c")
    return Language::C;
  if (is_contained({".c", ".cc", ".cp", ".cpp", ".cxx", ".c++"}, Extension))
    return Language::Cxx;
  return std::nullopt;
}

bool isHeader(StringRef Path) {
  static constexpr StringLiteral Extensions[] = {
      ".h",   ".hh",  ".hpp", ".hxx", ".h++", ".cuh",   ".hcu", ".inc",
      ".inl", ".ipp", ".tpp", ".tcc", ".txx", ".cuinc", ".icc", ".def"};
  StringRef Extension = sys::path::extension(Path);
  return any_of(Extensions, [&](StringRef Known) {
    return Extension.equals_insensitive(Known);
  });
}

bool isSourceOrHeader(StringRef Path) {
  return isHeader(Path) || languageOf(Path);
}

} // namespace alloclint
