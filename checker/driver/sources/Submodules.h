// The Git submodules that a plain clone leaves empty, and what they would hold.

#ifndef ALLOCLINT_DRIVER_SOURCES_SUBMODULES_H
#define ALLOCLINT_DRIVER_SOURCES_SUBMODULES_H

#include "driver/sources/Unit.h"

namespace alloclint {

struct Submodule {
  /// The folder of its .gitmodules, and its path from there.
  std::string Top, Path;
  /// The last part of its URL.
  std::string Repository;

  std::string folder() const { return Top + "/" + Path; }

  /// Whether its name suits the header, as Includer spells it, or the header's
  /// path leads into it. This is a guess.
  bool mayHold(llvm::StringRef Header, llvm::StringRef Includer) const;
  /// Whether one of U's flags looks for headers in it.
  bool isSearchedBy(const Unit &U) const;

  /// "run 'git submodule update --init PATH'", and where if not here.
  std::string howToFill() const;
};

/// Those of the checkout that holds File.
std::vector<Submodule> emptySubmodules(llvm::StringRef File);

} // namespace alloclint

#endif
