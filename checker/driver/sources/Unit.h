// A unit is a translation unit in one configuration: a file, the flags for it,
// and what it is expected to include. Each unit is parsed once.

#ifndef ALLOCLINT_DRIVER_SOURCES_UNIT_H
#define ALLOCLINT_DRIVER_SOURCES_UNIT_H

#include "driver/commands/SourceCommand.h"
#include "driver/sources/SourceFiles.h"
#include "ir/Options.h"
#include "llvm/ADT/DenseMap.h"

namespace alloclint {

/// Makes a file answer to a path that only Windows would find it by.
struct PathAlias {
  std::string Spelled, Actual;

  template <class Archive> void fields(Archive &A) { A(Spelled, Actual); }
};

struct Unit {
  SourceCommand Command;
  std::vector<PathAlias> Aliases;
  Options Settings;
  bool UseToolkit = false;
  /// The project's build gave the flags, so none is inferred.
  bool FromDatabase = false;
  /// It is another configuration of a unit that was parsed before.
  bool IsVariant = false;
  /// A header that it needs is nowhere to be found.
  bool LacksHeader = false;
  /// The flags in Command that set an inferred macro.
  std::vector<std::string> InferredMacros;
  /// The flags in Command that bring the Python or conda environment's headers.
  std::vector<std::string> EnvironmentFlags;

  /// The macros whose #define lines in the sources give way to those flags.
  std::vector<NameId> Overridden;

  /// The main file, then the project's files that any branch of it includes.
  std::vector<const SourceFile *> Files;
  /// Those of Files that it includes whatever the macros are.
  std::vector<const SourceFile *> RequiredFiles;
  /// What each of Files includes under no condition, in order: a project's
  /// file, or else the name of a library's header.
  llvm::DenseMap<const SourceFile *,
                 std::vector<std::pair<const SourceFile *, llvm::StringRef>>>
      AlwaysIncluded;
  /// The headers whose unused functions are left to another unit.
  std::vector<const SourceFile *> AnalysedElsewhere;
  /// Equal for units whose language and macros give a header one meaning. Only
  /// they leave headers to each other.
  Digest HeaderGroup = 0;
  /// Those of Files that belong to an installed library, not to the project.
  std::set<const SourceFile *> Installed;
  /// The other headers that those include, as they spell them.
  std::set<std::string> LibraryHeaders;
  /// Those of LibraryHeaders that it includes whatever the macros are.
  std::set<std::string> RequiredHeaders;

  const SourceFile &main() const { return *Files.front(); }
};

} // namespace alloclint

#endif
