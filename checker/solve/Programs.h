// Sorts the modules of a tree into programs.
//
// A program is a main() with the modules that define what it uses, at any
// depth. The modules that no main() reaches are libraries. A tree of 200
// samples is 200 programs, whose symbols of one name never meet.

#ifndef ALLOCLINT_SOLVE_PROGRAMS_H
#define ALLOCLINT_SOLVE_PROGRAMS_H

#include "ir/Module.h"
#include "llvm/ADT/ArrayRef.h"

namespace alloclint {

struct ProgramParts {
  /// Indices of modules. The first Own are the program's own, and the rest it
  /// only links: the one with main(), or all that a library offers its users.
  std::vector<unsigned> Modules;
  unsigned Own = 0;
  bool IsLibrary = false;
  /// Modules that are still to be linked may launch its kernels.
  bool IsFragment = false;
};

std::vector<ProgramParts> findPrograms(llvm::ArrayRef<const Module *> Modules);

} // namespace alloclint

#endif
