#include "extract/FileTable.h"

using namespace clang;

namespace alloclint {

unsigned FileTable::indexOf(FileID File) {
  auto [Entry, IsNew] = ById.try_emplace(File, NoIndex);
  OptionalFileEntryRef Source =
      IsNew ? Sources.getFileEntryRefForID(File) : std::nullopt;
  if (!Source)
    return Entry->second;
  SmallString<256> Path(Sources.getFileManager().getCanonicalName(*Source));
  Sources.getFileManager().makeAbsolutePath(Path);
  auto [Known, IsNewPath] = ByPath.try_emplace(Path, Paths.size());
  if (IsNewPath) {
    Paths.emplace_back(Path);
    Ids.push_back(File);
  }
  return Entry->second = Known->second;
}

Position FileTable::position(SourceLocation Where) {
  if (Where.isInvalid())
    return {};
  auto [File, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(Where));
  return {indexOf(File), Offset, Sources.getLineNumber(File, Offset),
          Sources.getColumnNumber(File, Offset)};
}

} // namespace alloclint
