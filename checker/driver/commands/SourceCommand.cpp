#include "driver/commands/SourceCommand.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

/// Makefile.hip, Dockerfile.rocm.hip and make.inc only end like sources.
static bool isNamedAsBuildFile(StringRef Path) {
  const std::string Name = sys::path::filename(Path).lower();
  return is_contained({"make", "makefile", "gnumakefile", "dockerfile",
                       "containerfile", "jenkinsfile", "readme"},
                      StringRef(Name).split('.').first) &&
         is_contained({".hip", ".inc", ".def"}, sys::path::extension(Name));
}

std::optional<Language> languageOf(StringRef Path) {
  const StringRef Written = sys::path::extension(Path);
  const std::string Extension = Written.lower();
  if (Extension == ".cu" || Extension == ".cuh")
    return Language::Cuda;
  if (Extension == ".hip" && !isNamedAsBuildFile(Path))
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
  return any_of(Extensions,
                [&](StringRef Known) {
                  return Extension.equals_insensitive(Known);
                }) &&
         !isNamedAsBuildFile(Path);
}

bool isSourceOrHeader(StringRef Path) {
  return isHeader(Path) || languageOf(Path);
}

bool isSourceTemplate(StringRef Path) {
  return is_contained({".in", ".rt", ".j2", ".jinja", ".jinja2", ".tmpl",
                       ".tpl", ".template", ".m4", ".mako", ".erb", ".mustache",
                       ".src", ".tt", ".cog", ".cmake", ".cmakein"},
                      sys::path::extension(Path).lower()) &&
         isSourceOrHeader(sys::path::stem(Path));
}

StringRef targetOf(ArrayRef<std::string> Flags) {
  for (StringRef Flag : reverse(Flags))
    if (Flag.consume_front("--target="))
      return Flag;
  return "";
}

ArrayRef<std::string> takeFlag(ArrayRef<std::string> &Flags) {
  const bool HasValue =
      is_contained({"-include", "-imacros", "-Xclang"}, Flags.front());
  const ArrayRef<std::string> Flag = Flags.take_front(HasValue ? 2 : 1);
  Flags = Flags.drop_front(Flag.size());
  return Flag;
}

} // namespace alloclint
