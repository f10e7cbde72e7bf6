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

} // namespace alloclint
