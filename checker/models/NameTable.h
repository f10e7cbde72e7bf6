// A table whose keys are the name patterns of model files.

#ifndef ALLOCLINT_MODELS_NAMETABLE_H
#define ALLOCLINT_MODELS_NAMETABLE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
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
      Patterns.push_back({Pattern, Value});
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
    for (const Entry &E : Patterns)
      if (sameScope(E.Pattern, S) && matchesPattern(E.Pattern.Name, S.Name))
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

  static bool sameScope(const Symbol &Pattern, const Symbol &S) {
    return Pattern.Class.empty() == S.Class.empty() &&
           (Pattern.Namespace == "*" ? S.IsModelled
                                     : Pattern.Namespace == S.Namespace) &&
           (S.Class.empty() || matchesPattern(Pattern.Class, S.Class));
  }

  llvm::StringMap<llvm::SmallVector<Entry, 1>> Exact;
  std::vector<Entry> Patterns;
};

} // namespace alloclint

#endif
