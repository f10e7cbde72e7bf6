#include "fix/MacroArguments.h"
#include "extract/SourceText.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

std::optional<SmallVector<const Expr *, 2>>
otherExpansions(const Expr *E, SyntaxIndex &Syntax, const ASTContext &Context) {
  SmallVector<const Expr *, 2> Twins;
  SourceLocation Begin = E->getBeginLoc();
  if (Begin.isFileID())
    return Twins;
  const SourceManager &Sources = Context.getSourceManager();
  auto TokenAt = [&](SourceLocation Where) {
    return textOf(CharSourceRange::getTokenRange(Sources.getSpellingLoc(Where)),
                  Context);
  };
  for (SourceLocation Pasted : Syntax.pastedNames(Begin))
    if (TokenAt(Pasted).ends_with(TokenAt(Begin)) ||
        TokenAt(Pasted).starts_with(TokenAt(E->getEndLoc())))
      return std::nullopt;

  CharSourceRange Own = fileRange(E->getSourceRange(), Context);
  llvm::SmallDenseSet<SourceLocation, 4> Seen = {Begin};
  for (const Expr *Leaf : Syntax.expansions(Begin)) {
    if (!Leaf)
      return std::nullopt;
    SourceLocation First = Leaf->getBeginLoc();
    if (Sources.getSpellingLoc(First) != Sources.getSpellingLoc(Begin) ||
        !Seen.insert(First).second)
      continue;
    const Expr *Twin = Leaf;
    while (Twin && Twin->getBeginLoc() == First &&
           fileRange(Twin->getSourceRange(), Context).getEnd() != Own.getEnd())
      Twin = dyn_cast_or_null<Expr>(Syntax.parent(Twin));
    if (!Twin || Twin->getBeginLoc() != First)
      return std::nullopt;
    Twins.push_back(Twin);
  }
  return Twins;
}

} // namespace alloclint
