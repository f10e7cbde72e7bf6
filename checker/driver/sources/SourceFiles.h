// Reads and outlines each of the project's files once.

#ifndef ALLOCLINT_DRIVER_SOURCES_SOURCEFILES_H
#define ALLOCLINT_DRIVER_SOURCES_SOURCEFILES_H

#include "driver/cache/Cache.h"
#include "driver/sources/Outline.h"
#include "driver/sources/Tree.h"
#include <unordered_map>

namespace alloclint {

struct SourceFile {
  /// Absolute, with links resolved.
  std::string Path;
  size_t Size = 0;
  Digest Contents = 0;
  Outline Text;
  /// Why Clang cannot read it, or empty. A file in a wide encoding still has
  /// an outline, which tells whether it matters.
  std::string Refusal;
  bool HasOutline = false;
};

class SourceFiles {
public:
  /// Reads all the files of the tree, on Jobs threads.
  SourceFiles(const Tree &T, Cache &Store, unsigned Jobs);

  /// Path must have its links resolved. The file need not be in the tree.
  const SourceFile &get(const std::string &Path);

  /// Those of all the files that have been read so far.
  std::vector<std::string> paths() const;

  /// Keeps the outlines for the next run.
  void save();

private:
  struct Known {
    Digest Contents = 0;
    Outline Text;

    template <class Archive> void fields(Archive &A) { A(Contents, Text); }
  };
  struct Loaded : SourceFile {
    bool FromCache = false;
  };

  void load(Loaded &File) const;

  Cache &Store;
  std::string Key;
  std::unordered_map<Digest, Outline> Cached;
  std::map<std::string, Loaded> Files;
};

} // namespace alloclint

#endif
