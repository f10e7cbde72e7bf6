// What a site is called in a run's file. No line number or absolute path takes
// part, so a run outlives edits elsewhere in the tree.

#ifndef ALLOCLINT_MEASURE_FINGERPRINTS_H
#define ALLOCLINT_MEASURE_FINGERPRINTS_H

#include "ir/Module.h"
#include "llvm/ADT/DenseMap.h"

namespace alloclint {

class SiteNames {
public:
  /// Names every site that the modules describe, whether it is open or not.
  explicit SiteNames(llvm::ArrayRef<const Module *> Modules);

  struct Name {
    SiteKey Key;
    llvm::StringRef File;
    /// All else that the fingerprint is made of.
    std::string Rest;

    /// Root is the folder that was copied, and holds File.
    std::string fingerprint(llvm::StringRef Root) const;
  };

  /// Null if there is no such site.
  const Name *find(SiteKey Key) const {
    const auto Found = Indices.find(Key);
    return Found == Indices.end() ? nullptr : &All[Found->second];
  }

  std::vector<Name> All;

private:
  llvm::DenseMap<SiteKey, size_t> Indices;
};

inline constexpr size_t FingerprintSize = 24;

} // namespace alloclint

#endif
