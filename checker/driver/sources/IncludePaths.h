// Follows a unit's #include lines, and infers the directories they need.

#ifndef ALLOCLINT_DRIVER_SOURCES_INCLUDEPATHS_H
#define ALLOCLINT_DRIVER_SOURCES_INCLUDEPATHS_H

#include "driver/sources/Toolchain.h"
#include "driver/sources/Unit.h"

namespace alloclint {

class IncludePaths {
public:
  IncludePaths(Tree &Project, SourceFiles &Sources, const Toolchain &Tools)
      : Project(Project), Sources(Sources), Tools(Tools) {}

  /// Fills in the files and headers that U includes. Unless the unit is from a
  /// database, a header that its flags do not reach is taken from the nearest
  /// place in the project that has it, and the flag for that is added.
  void follow(Unit &U);

private:
  struct Search;

  const SourceFile *resolve(Search &S, const SourceFile &Includer,
                            const Outline::Include &Line);
  const SourceFile *infer(Search &S, const SourceFile &Includer,
                          const Outline::Include &Line);
  const SourceFile *fileAt(const llvm::Twine &Path);
  bool isLibraryName(const Outline::Include &Line);
  bool holdsProgram(llvm::StringRef Directory);
  bool hidesLibraryHeader(const std::string &Directory);

  Tree &Project;
  SourceFiles &Sources;
  const Toolchain &Tools;
  llvm::StringMap<const SourceFile *> Found;
  llvm::StringMap<bool> GpuHeaders, Hiding;
};

} // namespace alloclint

#endif
