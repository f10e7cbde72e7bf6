// Puts text around stretches of files and of macro bodies, and keeps every
// line's number.
//
// A macro is never changed, as another use may need a constant, or may index a
// smaller buffer. The one use gets a copy, which is defined beside the macro:
//
//   #define AT(x, y) ((y) * w + (x))
//   #define ALLOCLINT_1_AT(x, y) (ALLOCLINT_MUL(7, 0, ((y)), (w)) + (x))
//   cells[ALLOCLINT_1_AT(i, j)]

#ifndef ALLOCLINT_MEASURE_REWRITER_H
#define ALLOCLINT_MEASURE_REWRITER_H

#include "ir/Site.h"
#include "measure/Directives.h"
#include "llvm/ADT/ArrayRef.h"
#include <map>
#include <set>

namespace alloclint {

/// Before and After go around [Begin, End), and Between takes the place of
/// [Operator, OperatorEnd).
struct Wrapping {
  unsigned Begin = 0, End = 0, Operator = 0, OperatorEnd = 0;
  /// Of two with one stretch, the higher goes outside.
  int Level = 0;
  std::string Before, Between, After;

  bool operator<(const Wrapping &Other) const {
    return std::tie(Begin, Other.End, Other.Level, Before, Between) <
           std::tie(Other.Begin, End, Level, Other.Before, Other.Between);
  }
};

class Rewriter {
public:
  /// Only files under Root are changed.
  explicit Rewriter(std::string Root) : Root(std::move(Root)) {}

  /// Why P's stretch cannot be wrapped, or empty. Files are those of its
  /// module.
  llvm::StringRef whyNot(const Probe &P, llvm::ArrayRef<std::string> Files);
  /// Needs whyNot() to be empty. Returns false if W crosses an earlier one.
  bool add(const Probe &P, llvm::ArrayRef<std::string> Files, Wrapping W);
  /// Whether something was added within this stretch of a file, or in a macro
  /// that is used there.
  bool touches(const std::string &File, unsigned Begin, unsigned End) const;
  /// Makes File one of the changed ones, if it can be changed.
  void include(const std::string &File);

  /// The changed files. Each starts by including Header.
  std::map<std::string, std::string> texts(llvm::StringRef Header);
  /// Directives that make each copy stand for its macro, for a build that takes
  /// another definition than the one that was parsed.
  const std::string &defaults() const { return Defaults; }

private:
  struct MacroCopy {
    std::string Name;
    std::set<Wrapping> Changes;
  };
  struct Text {
    std::string Bytes;
    llvm::StringRef Obstacle;
    std::vector<Directive> Directives;
    bool IsChanged = false;
    std::set<Wrapping> Changes;
    /// By the offset of the definition, and then by the use.
    std::map<unsigned, std::map<const Wrapping *, MacroCopy>> Copies;

    const Directive *definitionAt(unsigned Offset) const;
  };

  Text &textOf(const std::string &File);
  static std::string rewrite(const Text &T);

  std::string Root;
  std::map<std::string, Text> Texts;
  /// The name of each use's copy, by the changes around it and its offset.
  std::map<std::pair<const void *, unsigned>, const Wrapping *> Renamed;
  std::string Defaults;
};

} // namespace alloclint

#endif
