#include "fix/MoveSizeof.h"
#include "extract/SourceText.h"
#include "fix/MacroArguments.h"

using namespace clang;

namespace alloclint {

/// The multiplication further along the chain whose right side is a sizeof.
static const BinaryOperator *stepWithSizeof(const Expr *Chain,
                                            SyntaxIndex &Syntax) {
  while (true) {
    const Stmt *Above = Syntax.parent(Chain);
    if (const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(Above)) {
      Chain = Cast;
      continue;
    }
    const auto *Step = dyn_cast_or_null<BinaryOperator>(Above);
    if (!Step || Step->getOpcode() != BO_Mul || Step->getLHS() != Chain ||
        !Step->getType()->isIntegerType() || Syntax.hasOpenType(Step))
      return nullptr;
    const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(
        Step->getRHS()->IgnoreParenImpCasts());
    if (Size && Size->getKind() == UETT_SizeOf)
      return Step;
    Chain = Step;
  }
}

const Expr *moveSizeof(const BinaryOperator *Product, SyntaxIndex &Syntax,
                       const ASTContext &Context, Draft &Fix) {
  const BinaryOperator *Step = stepWithSizeof(Product, Syntax);
  if (!Step)
    return nullptr;
  CharSourceRange Whole = fileRange(Step->getSourceRange(), Context);
  CharSourceRange Left = fileRange(Step->getLHS()->getSourceRange(), Context);
  CharSourceRange Size = fileRange(Step->getRHS()->getSourceRange(), Context);
  CharSourceRange Star = fileRange(Step->getOperatorLoc(), Context);
  if (Whole.isInvalid() || Left.isInvalid() || Size.isInvalid() ||
      Star.isInvalid() || Left.getBegin() != Whole.getBegin() ||
      Size.getEnd() != Whole.getEnd() ||
      !otherExpansions(Step, Syntax, Context))
    return nullptr;
  auto Between = [&](SourceLocation From, SourceLocation To) {
    return textOf(CharSourceRange::getCharRange(From, To), Context);
  };
  StringRef Before = Between(Left.getEnd(), Star.getBegin());
  StringRef After = Between(Star.getEnd(), Size.getBegin());
  // The first factor must not depend on a branch that sizeof is outside of.
  if (textOf(Whole, Context).contains('#'))
    return nullptr;

  auto Gap = [](StringRef Written) { return Written.empty() ? "" : " "; };
  Fix.surround(Whole,
               Fix.spaceBefore(Whole) + textOf(Size, Context) + Gap(Before) +
                   "*" + Gap(After),
               "");

  // Comments stay, and so does the line break that ends one.
  std::string Kept = (Before + After.ltrim(" \t")).str();
  StringRef Comments = StringRef(Kept).rtrim(" \t");
  if (!Comments.contains('/'))
    Comments = {};
  else if (Comments.ends_with("\n"))
    Comments = Kept;
  Fix.replace(CharSourceRange::getCharRange(Left.getEnd(), Size.getEnd()),
              Comments);
  return Step->getRHS();
}

} // namespace alloclint
