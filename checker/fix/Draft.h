// A fix in the making: its edits, and what stands in its way.

#ifndef ALLOCLINT_FIX_DRAFT_H
#define ALLOCLINT_FIX_DRAFT_H

#include "fix/Ascent.h"
#include <set>

namespace alloclint {

class Draft {
public:
  /// Stands for the 64-bit type in an edit's text, until finish() picks it.
  static constexpr llvm::StringLiteral WideType = "\x01";

  explicit Draft(const clang::ASTContext &Context) : Context(Context) {}

  void replace(clang::CharSourceRange Range, const llvm::Twine &Text);
  /// A later call for the same place goes outside an earlier one.
  void surround(clang::CharSourceRange Range, const llvm::Twine &Before,
                const llvm::Twine &After);
  void block(clang::SourceLocation Where, const llvm::Twine &Why) {
    Obstacles.push_back({Where, Why.str()});
  }

  /// " " if a word inserted before Range would run into the one there, as in
  /// `return(a) * b`; otherwise "".
  llvm::StringRef spaceBefore(clang::CharSourceRange Range) const;

  size_t size() const { return Edits.size(); }
  /// A spelling of size_t that is valid where the first edit is.
  std::string sizeType() const;
  std::string wideType() const {
    return Sign.isSigned() ? "long long" : sizeType();
  }
  std::vector<TextEdit> finish() const;

  Signedness Sign;
  std::vector<Obstacle> Obstacles;

private:
  const clang::ASTContext &Context;
  std::vector<TextEdit> Edits;
  /// Each expansion of a macro argument asks for the same edit.
  std::set<
      std::tuple<clang::SourceLocation, clang::SourceLocation, std::string>>
      Made;
};

} // namespace alloclint

#endif
