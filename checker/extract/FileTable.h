// Turns Clang's source locations into positions that outlive the AST.

#ifndef ALLOCLINT_EXTRACT_FILETABLE_H
#define ALLOCLINT_EXTRACT_FILETABLE_H

#include "ir/Position.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringMap.h"

namespace alloclint {

class FileTable {
public:
  explicit FileTable(const clang::SourceManager &Sources) : Sources(Sources) {}

  /// An index into Paths, or NoIndex for a buffer that is no file.
  unsigned indexOf(clang::FileID File);
  /// A location in a macro becomes the place where the user sees it.
  Position position(clang::SourceLocation Where);

  /// Absolute, with links resolved, and the first ID that each was read under.
  std::vector<std::string> Paths;
  std::vector<clang::FileID> Ids;

private:
  const clang::SourceManager &Sources;
  llvm::DenseMap<clang::FileID, unsigned> ById;
  llvm::StringMap<unsigned> ByPath;
};

} // namespace alloclint

#endif
