// Decides what to parse, and with which flags.

#ifndef ALLOCLINT_DRIVER_SOURCES_PROJECT_H
#define ALLOCLINT_DRIVER_SOURCES_PROJECT_H

#include "driver/sources/GivenFlags.h"
#include "driver/sources/IncludePaths.h"
#include "driver/sources/Macros.h"
#include "driver/sources/TidyConfig.h"

namespace alloclint {

class Project {
public:
  Project(Tree &Layout, SourceFiles &Sources, TidyConfig &Config,
          const Toolchain &Tools, GivenFlags &Given);

  /// The sources that can have a part in a GPU size, without the fragments
  /// that other sources include.
  const std::vector<Unit> &selected() const { return Selected; }
  /// The other sources.
  const std::vector<Unit> &passedOver() const { return PassedOver; }

  /// The files that deserve a line in the report, whether or not any source
  /// includes them: GPU files, and those that the user named.
  const std::vector<const SourceFile *> &wanted() const { return Wanted; }

  /// Has only one unit analyse the functions in a shared header that none
  /// calls. extract/lower/Unused.h says how the others skip them.
  void shareHeaders();

  /// How often its own files have each of fix::Spellings.
  std::vector<unsigned> wideTypes() const;

  Macros &macros() { return Switches; }

  /// For any file, a header too.
  Unit unitFor(const SourceFile &File);

  /// U as it would be with no Python or conda environment.
  Unit withoutEnvironment(Unit U);

  /// A source outside the given paths that includes File, if one is near.
  const Unit *includerOf(const SourceFile &File);

private:
  bool onlyEnvironmentHas(llvm::StringRef Header);
  bool lacksHeader(const Unit &U);
  void allowForMissingHeaders(Unit &U);
  const std::vector<Unit> &neighboursIn(const std::string &Directory);
  void wantTemplates();

  Tree &Layout;
  SourceFiles &Sources;
  TidyConfig &Config;
  const Toolchain &Tools;
  GivenFlags &Given;
  IncludePaths Includes;
  Macros Switches;
  std::vector<Unit> Selected, PassedOver;
  std::vector<const SourceFile *> Wanted;
  /// By the name of a header.
  llvm::StringMap<bool> OnlyInToolkit, OnlyInEnvironment, Installed;
  /// By directory, its sources that are outside the paths.
  std::map<std::string, std::vector<Unit>> Neighbours;
};

} // namespace alloclint

#endif
