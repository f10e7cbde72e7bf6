// A table whose keys are the name patterns of model files.

#ifndef ALLOCLINT_MODELS_NAMETABLE_H
#define ALLOCLINT_MODELS_NAMETABLE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <algorithm>
#include <array>
#include <vector>

namespace alloclint {

/// A name in a program. For `cv::cuda::GpuMat::create` it is cv, GpuMat and
/// create: inner namespaces change between versions, so they do not count.
struct Symbol {
  /// The outermost namespace, or "".
  llvm::StringRef Namespace;
  /// For a member or field, its class; otherwise "".
  llvm::StringRef Class;
  llvm::StringRef Name;
  /// It belongs to a modelled namespace, so that `*::name` matches it.
  bool IsModelled = false;
};

/// Whether Name is Pattern with any text for each `*`.
bool matchesPattern(llvm::StringRef Pattern, llvm::StringRef Name);

template <typename T> class NameTable {
public:
  /// The strings of Pattern, and Value, must outlive the table.
  void add(const Symbol &Pattern, const T *Value) {
    if (Pattern.Name.contains('*'))
      Patterns[!Pattern.Class.empty()].push_back({Pattern, Value});
    else
      Exact[Pattern.Name].push_back({Pattern, Value});
  }

  /// An entry that spells the name out wins over one with a `*` in it.
  /// Otherwise the one that was added first wins.
  const T *find(const Symbol &S) const {
    if (auto Found = Exact.find(S.Name); Found != Exact.end())
      for (const Entry &E : Found->second)
        if (sameScope(E.Pattern, S))
          return E.Value;
    for (const Entry &E : Patterns[!S.Class.empty()])
      if (mayMatch(E.Pattern.Name, S.Name) && sameScope(E.Pattern, S) &&
          matchesPattern(E.Pattern.Name, S.Name))
        return E.Value;
    return nullptr;
  }

  /// The names that are spelled out, in no order.
  auto names() const { return Exact.keys(); }

  /// The table's own copy of Name, or "" if it is not among names().
  llvm::StringRef stored(llvm::StringRef Name) const {
    auto Found = Exact.find(Name);
    return Found == Exact.end() ? "" : Found->first();
  }

private:
  struct Entry {
    Symbol Pattern;
    const T *Value;
  };

  /// Every call and macro of a program is looked up, so a miss must be quick.
  static bool mayMatch(llvm::StringRef Pattern, llvm::StringRef Name) {
    const char *Star =
        std::mismatch(Pattern.begin(), Pattern.end(), Name.begin(), Name.end())
            .first;
    return Star == Pattern.end() || *Star == '*';
  }

  static bool sameScope(const Symbol &Pattern, const Symbol &S) {
    return Pattern.Class.empty() == S.Class.empty() &&
           (Pattern.Namespace == "*" ? S.IsModelled
                                     : Pattern.Namespace == S.Namespace) &&
           (S.Class.empty() || matchesPattern(Pattern.Class, S.Class));
  }

  llvm::StringMap<llvm::SmallVector<Entry, 1>> Exact;
  /// The entries with a `*` in their name: free names, then members.
  std::array<std::vector<Entry>, 2> Patterns;
};

} // namespace alloclint

#endif
