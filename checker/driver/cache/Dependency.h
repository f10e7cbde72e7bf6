// What a parse saw of the file system. A cached result holds for as long as
// all of it is still true.

#ifndef ALLOCLINT_DRIVER_CACHE_DEPENDENCY_H
#define ALLOCLINT_DRIVER_CACHE_DEPENDENCY_H

#include "support/Encoding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace alloclint {

struct Dependency {
  enum Observation : uint8_t {
    /// Value is whether the path exists. A header that was looked for in vain
    /// would, once created, shadow the one that was found later.
    Presence,
    /// Value is the digest of the file.
    Contents,
    /// Value is the digest of headerNames() of the directory.
    Listing,
    /// Value is the digest of linkTarget().
    Target,
  };
  Observation Kind = Presence;
  std::string Path;
  Digest Value = 0;

  template <class Archive> void fields(Archive &A) { A(Kind, Path, Value); }
};

/// The sorted names in Directory that a library's #include could start with.
std::vector<std::string> headerNames(llvm::StringRef Directory);

/// The way from Path to the file that it names, or empty if no link is on it.
std::string linkTarget(llvm::StringRef Path);

/// Looks at each path once, however many entries depend on it.
class DependencyChecker {
public:
  bool holds(llvm::ArrayRef<Dependency> Dependencies);

private:
  std::map<Dependency::Observation, llvm::StringMap<Digest>> Seen;
};

} // namespace alloclint

#endif
