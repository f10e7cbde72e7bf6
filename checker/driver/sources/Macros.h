// Infers the macros, such as GPU, that a build defines to turn GPU code on.

#ifndef ALLOCLINT_DRIVER_SOURCES_MACROS_H
#define ALLOCLINT_DRIVER_SOURCES_MACROS_H

#include "driver/sources/Toolchain.h"
#include "driver/sources/Unit.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace alloclint {

class Macros {
public:
  Macros(const Tree &Layout, SourceFiles &Sources, const Toolchain &Tools);

  /// Defines the macros that the unit tests and whose name says no more than
  /// "use the GPU". One that some source defines, and no build file, is a
  /// parameter of a header and is left alone.
  void defineGpuSwitches(Unit &U);

  /// Defines as nothing the export macros that a missing header would have.
  /// Undefined, one costs the whole class or function that it marks.
  static void defineDecorations(Unit &U);

  /// Whether the project gives a sign that it is built with each of these
  /// flags: the macro is named after a GPU, a build file sets it, or the
  /// sources have it as a switch, perhaps commented out. __CUDA_ARCH__ needs no
  /// sign, since every CUDA file is also compiled for the GPU.
  bool canInfer(const Unit &U, const SourceFile &File,
                llvm::ArrayRef<std::string> Flags);

  static bool changesLanguage(const Unit &U, llvm::ArrayRef<std::string> Flags);
  /// Applies flags that canInfer() accepts.
  static void reconfigure(Unit &U, llvm::ArrayRef<std::string> Flags);

private:
  bool isSetByBuild(llvm::StringRef Macro, llvm::StringRef File);

  bool belongsToLibrary(const Unit &U, llvm::StringRef Macro) const;

  const Toolchain &Tools;
  std::string Root;
  /// The macros that some file of the project sets.
  llvm::DenseSet<NameId> SetBySources;
  /// By directory, the macros that its build files name.
  llvm::StringMap<llvm::StringSet<>> BuildMacros;
};

/// Whether the file is a Makefile, a CMake file or the like, by its name.
bool isBuildFile(llvm::StringRef Path);

/// Those of a condition's flags that the unit is not known to have.
std::vector<std::string> missingFlags(const Unit &U,
                                      llvm::ArrayRef<std::string> Needed);

/// Whether a #define in the unit's files would undo a flag for the macro.
bool definesInSource(const Unit &U, llvm::StringRef Macro);

} // namespace alloclint

#endif
