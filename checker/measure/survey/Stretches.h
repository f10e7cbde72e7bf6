// Finds the text that spells an expression, even in the body of a macro.
//
//   #define AT(x, y) ((y) * w + (x))
//   cells[AT(i, j + 1)]
//
// `j + 1` is a stretch of the file. `(y) * w` is a stretch of AT's body, as
// this one use expands it.

#ifndef ALLOCLINT_MEASURE_SURVEY_STRETCHES_H
#define ALLOCLINT_MEASURE_SURVEY_STRETCHES_H

#include "extract/FileTable.h"
#include "ir/Site.h"
#include "clang/AST/ASTContext.h"

namespace alloclint {

class Stretches {
public:
  Stretches(const clang::ASTContext &Context, FileTable &Files)
      : Context(Context), Sources(Context.getSourceManager()), Files(Files) {}

  /// Gives P the stretch that has exactly these tokens, and that is written in
  /// the same file or body as Anchor. Returns whether there is one.
  bool around(clang::SourceLocation Anchor, clang::SourceRange Tokens,
              Probe &P);
  /// The same for any stretch, but best for one in a file. A macro may use its
  /// argument in several ways, so one is chosen only if MayBeArgument.
  bool anywhere(clang::SourceRange Tokens, bool MayBeArgument, Probe &P);

private:
  clang::SourceLocation stepOut(clang::SourceLocation Token, bool IsLast) const;
  clang::SourceLocation lift(clang::SourceLocation Token, bool IsLast,
                             clang::SourceLocation Anchor) const;
  unsigned lengthOf(clang::SourceLocation Token) const;

  const clang::ASTContext &Context;
  const clang::SourceManager &Sources;
  FileTable &Files;
};

} // namespace alloclint

#endif
