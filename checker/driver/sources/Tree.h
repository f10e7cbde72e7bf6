// The files that the user asked to audit, and the project around them.

#ifndef ALLOCLINT_DRIVER_SOURCES_TREE_H
#define ALLOCLINT_DRIVER_SOURCES_TREE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include <map>
#include <optional>
#include <set>

namespace alloclint {

/// Every path that it gives is absolute, with links resolved.
class Tree {
public:
  /// Fails on a path that does not exist or a malformed glob. The globs must
  /// outlive the tree.
  static llvm::Expected<Tree> discover(llvm::ArrayRef<std::string> Paths,
                                       llvm::ArrayRef<std::string> Excludes);

  const std::vector<std::string> &paths() const { return Paths; }
  /// The top of the project, which may lie above the paths.
  const std::string &root() const { return Root; }
  /// Sources and headers under the paths, without build output.
  const std::set<std::string> &files() const { return Files; }
  /// The files under the paths from which a generator makes sources.
  const std::set<std::string> &templates() const { return Templates; }
  /// Directories and links that could not be read, with the reason.
  const std::map<std::string, std::string> &unreadable() const {
    return Unreadable;
  }

  bool isUnderPaths(llvm::StringRef File) const;
  bool isExcluded(llvm::StringRef File) const;
  /// The folder of another project's code that holds File, or "". One that is
  /// given as a path, or holds a path, is the user's own.
  llvm::StringRef vendoredFolderOf(llvm::StringRef File) const;

  /// The project's files with this name in any letter case, generated and
  /// excluded ones too, sorted.
  llvm::ArrayRef<std::string> filesNamed(llvm::StringRef Name);

private:
  void collect(const std::string &Path);

  std::vector<std::string> Paths;
  std::string Root, WorkingDirectory;
  std::vector<llvm::GlobPattern> Excludes;
  std::set<std::string> Files, Templates;
  std::map<std::string, std::string> Unreadable;
  std::optional<llvm::StringMap<std::vector<std::string>>> ByName;
};

} // namespace alloclint

#endif
