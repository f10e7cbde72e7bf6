// The flags that the user and the build give a file, before any is inferred.
//
// In order: .clang-tidy's ExtraArgsBefore; the database's command, or else
// compile_flags.txt, or else a neighbour's command; what follows "--";
// .clang-tidy's ExtraArgs.

#ifndef ALLOCLINT_DRIVER_SOURCES_GIVENFLAGS_H
#define ALLOCLINT_DRIVER_SOURCES_GIVENFLAGS_H

#include "driver/commands/Database.h"
#include "driver/sources/TidyConfig.h"
#include "llvm/ADT/StringMap.h"

namespace alloclint {

class GivenFlags {
public:
  Database Listed;
  /// For every file.
  TranslatedFlags FromCommandLine;
  /// If not empty, this compile_flags.txt serves in place of the nearest one.
  std::string FlagsFile;

  struct ForFile {
    SourceCommand Command;
    /// Command is the build's own, and could be read in full.
    bool FromDatabase = false;
    /// Otherwise Command's language only follows from the file's name.
    bool NamesLanguage = false;
  };
  ForFile forFile(const std::string &Path, const TidyConfig::Settings &Tidy);

  /// The databases and options files that have been read so far.
  std::set<std::string> FilesRead;

private:
  const TranslatedFlags *flagsFileFor(const std::string &Directory);
  std::vector<std::string> flagsOfNeighbour(const std::string &Path) const;

  /// The compile_flags.txt of each directory, and the contents of each.
  llvm::StringMap<std::optional<std::string>> NearestFlagsFile;
  llvm::StringMap<TranslatedFlags> FlagsFiles;
};

} // namespace alloclint

#endif
