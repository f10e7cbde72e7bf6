// A file's raw tokens, and what its neighbours say about the use of a name.

#ifndef ALLOCLINT_DRIVER_SOURCES_OUTLINE_TOKENS_H
#define ALLOCLINT_DRIVER_SOURCES_OUTLINE_TOKENS_H

#include "driver/sources/Outline.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/ArrayRef.h"

namespace alloclint::outlining {

namespace tok = clang::tok;

struct Word {
  llvm::StringRef Text;
  tok::TokenKind Kind = tok::unknown;
  bool StartsLine = false;

  bool isName() const { return Kind == tok::raw_identifier; }
  bool isAny(std::initializer_list<tok::TokenKind> Kinds) const {
    return llvm::is_contained(Kinds, Kind);
  }
  bool spellsAny(std::initializer_list<llvm::StringRef> Texts) const {
    return llvm::is_contained(Texts, Text);
  }
  NameId id() const { return nameId(Text); }
};

/// There is an unknown word at each end, so that neighbours always exist.
class Tokens {
public:
  explicit Tokens(llvm::StringRef Text);

  const Word &operator[](size_t I) const { return Words[I]; }
  /// The index of the unknown word at the end.
  size_t last() const { return Words.size() - 1; }
  llvm::ArrayRef<Word> between(size_t First, size_t End) const {
    return llvm::ArrayRef(Words).slice(First, End - First);
  }
  /// The first word of the next line that is no continuation.
  size_t endOfLine(size_t I) const;

  llvm::StringRef text() const { return Text; }
  unsigned offsetOf(size_t I) const {
    return Words[I].Text.begin() - Text.begin();
  }
  /// Counts on from the last call, so I must not decrease.
  unsigned lineOf(size_t I);

  /// Keeps the word after this one from seeming to follow a type.
  void forgetKind(size_t I) { Words[I].Kind = tok::unknown; }

  /// As in "grid.nx = n", "side[0] *= 2", "in >> grid.nx" and "read(&grid.nx)".
  /// "int nx = n" declares a local variable, and does not count.
  bool isStored(size_t I) const;
  /// Whether arguments follow the name, perhaps after template arguments.
  bool isCalled(size_t I) const;
  /// Tells a call of a global function from a declaration and from a namesake.
  bool isGlobalUse(size_t I, bool InBody) const;

private:
  llvm::StringRef Text;
  std::vector<Word> Words;
  const char *Counted;
  unsigned Line = 1;
};

} // namespace alloclint::outlining

#endif
