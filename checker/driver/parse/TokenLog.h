// The project's tokens, so that code which Clang calls in the middle of a
// declaration can look to both sides, and leave out tokens that are yet to
// come.

#ifndef ALLOCLINT_DRIVER_PARSE_TOKENLOG_H
#define ALLOCLINT_DRIVER_PARSE_TOKENLOG_H

#include "driver/parse/Frontend.h"
#include "clang/Lex/Preprocessor.h"

namespace alloclint {

class TokenLog {
public:
  TokenLog(clang::Preprocessor &PP, FileRoles &Roles) : PP(PP), Roles(Roles) {}

  /// Call with each token that the parser is given. False for a library's.
  bool add(const clang::Token &T);
  size_t size() const { return Tokens.size(); }
  std::optional<size_t> find(clang::SourceLocation Where) const;

  /// Reads ahead if it must, which the token watcher may not do. Before the
  /// first token and past the last, the result is an end of file.
  clang::Token operator[](size_t Index);

  /// Keeps the tokens from Begin to End from the parser, if Begin is the next
  /// that it would get. Those from KeptBegin to KeptEnd stay, with a `>` after
  /// them. Outer is the number of further `>` that the last token holds.
  void withhold(size_t Begin, size_t End, size_t KeptBegin, size_t KeptEnd,
                unsigned Outer);

  /// In the token watcher: gives the parser New in place of Current.
  void replace(const clang::Token &Current, const clang::Token &New);
  /// In the token watcher: makes these names the next tokens.
  void insert(llvm::ArrayRef<llvm::StringRef> Names, clang::SourceLocation At);
  /// In the token watcher: gives the parser the next token in place of Current.
  void drop(const clang::Token &Current);

private:
  clang::Preprocessor &PP;
  FileRoles &Roles;
  std::vector<clang::Token> Tokens;
};

} // namespace alloclint

#endif
