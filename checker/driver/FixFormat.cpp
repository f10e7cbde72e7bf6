#include "driver/FixFormat.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "clang/Format/Format.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

/// One above the project is another project's, or the user's own.
static bool hasStyle(const std::string &Root, StringRef File) {
  for (StringRef Folder = sys::path::parent_path(File);
       !Folder.empty() && isWithin(Folder, Root);
       Folder = sys::path::parent_path(Folder))
    if (sys::fs::exists(Folder + "/.clang-format") ||
        sys::fs::exists(Folder + "/_clang-format"))
      return true;
  return false;
}

std::vector<Edit>
formatChanges(const std::string &Root, const std::string &File, StringRef Text,
              ArrayRef<std::pair<unsigned, unsigned>> Changed) {
  if (!hasStyle(Root, File))
    return {};
  // The project's clang-format may be newer than this one.
  Expected<clang::format::FormatStyle> Style =
      clang::format::getStyle("file", File, /*FallbackStyle=*/"none", Text,
                              /*FS=*/nullptr, /*AllowUnknownOptions=*/true);
  if (!Style) {
    warn("the fixes in '" + shown(File) +
         "' are not formatted: " + toString(Style.takeError()));
    return {};
  }
  std::vector<clang::tooling::Range> Ranges;
  for (auto [Offset, Length] : Changed)
    Ranges.emplace_back(Offset, Length);
  std::vector<Edit> Edits;
  for (const clang::tooling::Replacement &Each :
       clang::format::reformat(*Style, Text, Ranges, File))
    if (Text.substr(Each.getOffset(), Each.getLength()) !=
        Each.getReplacementText())
      Edits.push_back({File, Each.getOffset(), Each.getLength(),
                       Each.getReplacementText().str()});
  return Edits;
}

} // namespace alloclint
