#include "fix/survey/Casts.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Dialects.h"
#include "fix/survey/Queries.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace alloclint::fix {

/// The other expressions that E's text expands to. Nothing if that text is
/// also pasted, declared, or parsed as something other than one expression.
static std::optional<SmallVector<const Expr *, 2>>
otherExpansions(const Expr *E, Recorder &R) {
  SmallVector<const Expr *, 2> Twins;
  SourceLocation Begin = E->getBeginLoc();
  if (Begin.isFileID())
    return Twins;
  auto TokenAt = [&](SourceLocation Where) {
    return textOf(
        CharSourceRange::getTokenRange(R.Sources.getSpellingLoc(Where)),
        R.Context);
  };
  for (SourceLocation Pasted : R.Syntax.pastedNames(Begin))
    if (TokenAt(Pasted).ends_with(TokenAt(Begin)) ||
        TokenAt(Pasted).starts_with(TokenAt(E->getEndLoc())))
      return std::nullopt;

  CharSourceRange Own = fileRange(E->getSourceRange(), R.Context);
  llvm::SmallDenseSet<SourceLocation, 4> Seen = {Begin};
  for (const Expr *Leaf : R.Syntax.expansions(Begin)) {
    if (!Leaf)
      return std::nullopt;
    SourceLocation First = Leaf->getBeginLoc();
    if (R.Sources.getSpellingLoc(First) != R.Sources.getSpellingLoc(Begin) ||
        !Seen.insert(First).second)
      continue;
    const Expr *Twin = Leaf;
    while (Twin && Twin->getBeginLoc() == First &&
           fileRange(Twin->getSourceRange(), R.Context).getEnd() !=
               Own.getEnd())
      Twin = dyn_cast_or_null<Expr>(R.Syntax.parent(Twin));
    if (!Twin || Twin->getBeginLoc() != First)
      return std::nullopt;
    Twins.push_back(Twin);
  }
  return Twins;
}

/// " " if a word inserted before Range would run into the one there, as in
/// `return(a) * b`; otherwise "".
static std::string spaceBefore(CharSourceRange Range,
                               const SourceManager &Sources) {
  bool Touches =
      Sources.getFileOffset(Range.getBegin()) > 0 &&
      isAsciiIdentifierContinue(Sources.getCharacterData(Range.getBegin())[-1]);
  return Touches ? " " : "";
}

/// Parentheses that a macro body supplies may hold an argument.
static CharSourceRange writtenPart(const Expr *&E, const ASTContext &Context) {
  E = E->IgnoreImplicit();
  CharSourceRange Range = fileRange(E->getSourceRange(), Context);
  while (Range.isInvalid() && isa<ParenExpr>(E)) {
    E = cast<ParenExpr>(E)->getSubExpr()->IgnoreImplicit();
    Range = fileRange(E->getSourceRange(), Context);
  }
  return Range;
}

static Wrap spellCast(Recorder &R, const Expr *E, CharSourceRange Range,
                      StringRef Type) {
  if (takesCCast(R, E, Range.getBegin())) {
    // A macro for `a + b` would put only its first term under the cast.
    bool Binds = bindsTightly(E);
    return {R.span(Range), ("(" + Type + (Binds ? ")" : ")(")).str(),
            Binds ? "" : ")"};
  }
  bool Grouped = isa<ParenExpr>(E) && textOf(Range, R.Context).starts_with("(");
  return {R.span(Range),
          (spaceBefore(Range, R.Sources) + "static_cast<" + Type +
           (Grouped ? ">" : ">("))
              .str(),
          Grouped ? "" : ")"};
}

Wrap castTo(Recorder &R, const Expr *E, StringRef Type) {
  CharSourceRange Range = writtenPart(E, R.Context);
  if (Range.isInvalid())
    return {};
  auto Twins = otherExpansions(E, R);
  return Twins && Twins->empty() ? spellCast(R, E, Range, Type) : Wrap();
}

SourceLocation placeInBody(const Expr *Operand, const BinaryOperator *Product,
                           const SourceManager &Sources) {
  SourceLocation Operator = Product->getOperatorLoc();
  if (Operator.isFileID() || !bindsTightly(Operand->IgnoreImplicit()))
    return {};
  SourceLocation Begin = Operand->getBeginLoc();
  // The use of the macro may itself be another macro's argument.
  while (Sources.isMacroArgExpansion(Operator)) {
    if (!Sources.isMacroArgExpansion(Begin))
      return {};
    Operator = Sources.getImmediateSpellingLoc(Operator);
    Begin = Sources.getImmediateSpellingLoc(Begin);
  }
  if (Operator.isFileID())
    return {};
  while (Sources.getFileID(Begin) != Sources.getFileID(Operator))
    if (SourceLocation Inner = Begin;
        Inner.isFileID() ||
        !Sources.isAtStartOfImmediateMacroExpansion(Inner, &Begin))
      return {};
  Begin = Sources.getSpellingLoc(Begin);
  return Sources.isInSystemHeader(Begin) ||
                 !Sources.getFileEntryForID(Sources.getFileID(Begin))
             ? SourceLocation()
             : Begin;
}

/// Such as "'CELLS' (grid.h:3)", for the macro whose body holds Where.
static std::string macroAt(SourceLocation Where, const Recorder &R) {
  while (R.Sources.isMacroArgExpansion(Where)) {
    SourceLocation Spelled = R.Sources.getImmediateSpellingLoc(Where);
    Where = Spelled.isMacroID()
                ? Spelled
                : R.Sources.getImmediateExpansionRange(Where).getBegin();
  }
  if (Where.isFileID())
    return "a macro";
  return ("the macro '" +
          Lexer::getImmediateMacroName(Where, R.Sources,
                                       R.Context.getLangOpts()) +
          "' (" + placeName(Where, R.Sources) + ")")
      .str();
}

static CastSite describeCast(Recorder &R, const Expr *Operand,
                             const BinaryOperator *Product) {
  CastSite Site;
  bool HasBody = Product && placeInBody(Operand, Product, R.Sources).isValid();
  const bool MayChangeBody =
      HasBody && R.mayChange(placeInBody(Operand, Product, R.Sources));
  if (MayChangeBody)
    Site.InBody = R.carrier({Operand, Product});
  auto Refuse = [&](SourceLocation Where, const Twine &Why) {
    Site.Obstacle = HasBody && !MayChangeBody
                        ? R.interface(Where, Why)
                        : R.obstacle(Where, Why + "; widen it there by hand");
    return Site;
  };
  const Expr *E = Operand;
  CharSourceRange Range = writtenPart(E, R.Context);
  if (Range.isInvalid())
    return Refuse(
        E->getBeginLoc(),
        "the arithmetic is in the body of " +
            macroAt(Product ? Product->getOperatorLoc() : E->getBeginLoc(), R));
  auto Twins = otherExpansions(E, R);
  if (!Twins)
    return Refuse(E->getBeginLoc(), macroAt(E->getBeginLoc(), R) +
                                        " also uses " + R.quoted(E) +
                                        " as something other than a value");
  for (const Expr *Twin : *Twins)
    Site.Twins.push_back(R.flow(Twin, Origin::Use));
  if (!Twins->empty())
    Refuse(E->getBeginLoc(), macroAt(E->getBeginLoc(), R) + " uses " +
                                 R.quoted(E) +
                                 " again, where it must stay 32 bits wide");

  Site.IsOpen = R.Syntax.hasOpenType(E) || R.Hidden.hasVariableType(E) ||
                R.Hidden.hasVariableValue(E);
  const Expr *Bare = E->IgnoreParenImpCasts();
  if (isNarrowingCast(Bare, R.Context) &&
      numberType(Bare->getType(), R.Context).Bits == 32) {
    R.carrier({Bare});
    Site.Cast = R.term(Bare);
  }
  // A wide counter would make each round slower.
  if (const auto *Local = dyn_cast_or_null<VarDecl>(namedBy(Bare));
      Product && Local && Local->isLocalVarDecl() && !Site.IsOpen &&
      R.Syntax.uses(Local).size() > 1 &&
      !Local->isUsableInConstantExpressions(R.Context) &&
      !isStepped(Local, R.Syntax))
    Site.Variable = R.carrier({Local});
  if (!Site.IsOpen) {
    Site.Text = spellCast(R, E, Range, WideType);
    return Site;
  }
  // A cast would cut a double. A fold expression takes only a simple operand.
  bool StartsProduct =
      Product && Product->getOpcode() == BO_Mul &&
      Product->getLHS() == Operand && E->getBeginLoc().isFileID() &&
      Operand->getBeginLoc() != Product->getRHS()->getBeginLoc() &&
      !textOf(visibleRange(Product, R.Context), R.Context).contains("...");
  if (StartsProduct)
    Site.Text = {R.span(Range), spaceBefore(Range, R.Sources) + WideOne + " * ",
                 ""};
  else if (bindsTightly(E))
    Site.Text = {R.span(Range), std::string("(") + WideOne + " * ", ")"};
  else
    Site.Text = {R.span(Range), std::string("(") + WideOne + " * (", "))"};
  return Site;
}

unsigned recordCast(Recorder &R, const Expr *Operand,
                    const BinaryOperator *Product) {
  CastSite Site = describeCast(R, Operand, Product);
  R.Result.Casts.push_back(std::move(Site));
  return R.Result.Casts.size() - 1;
}

/// The multiplication further along the chain whose right side is a sizeof.
static const BinaryOperator *stepWithSizeof(const Expr *Chain, Recorder &R) {
  while (true) {
    const Stmt *Above = R.Syntax.parent(Chain);
    if (const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(Above)) {
      Chain = Cast;
      continue;
    }
    const auto *Step = dyn_cast_or_null<BinaryOperator>(Above);
    if (!Step || Step->getOpcode() != BO_Mul || Step->getLHS() != Chain ||
        !Step->getType()->isIntegerType() || R.Syntax.hasOpenType(Step))
      return nullptr;
    const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(
        Step->getRHS()->IgnoreParenImpCasts());
    if (Size && Size->getKind() == UETT_SizeOf)
      return Step;
    Chain = Step;
  }
}

void recordSizeofMove(Recorder &R, const Expr *Product, unsigned Into) {
  const ASTContext &Context = R.Context;
  const BinaryOperator *Step = stepWithSizeof(Product, R);
  if (!Step || R.Hidden.hasVariableType(Step->getLHS()))
    return;
  CharSourceRange Whole = fileRange(Step->getSourceRange(), Context);
  CharSourceRange Left = fileRange(Step->getLHS()->getSourceRange(), Context);
  CharSourceRange Size = fileRange(Step->getRHS()->getSourceRange(), Context);
  CharSourceRange Star = fileRange(Step->getOperatorLoc(), Context);
  // The first factor must not depend on a branch that sizeof is outside of.
  if (Whole.isInvalid() || Left.isInvalid() || Size.isInvalid() ||
      Star.isInvalid() || Left.getBegin() != Whole.getBegin() ||
      Size.getEnd() != Whole.getEnd() || !otherExpansions(Step, R) ||
      textOf(Whole, Context).contains('#'))
    return;
  auto Between = [&](SourceLocation From, SourceLocation To) {
    return textOf(CharSourceRange::getCharRange(From, To), Context);
  };
  StringRef Before = Between(Left.getEnd(), Star.getBegin());
  StringRef After = Between(Star.getEnd(), Size.getBegin());
  auto Gap = [](StringRef Written) { return Written.empty() ? "" : " "; };

  // Comments stay, and so does the line break that ends one.
  std::string Kept = (Before + After.ltrim(" \t")).str();
  StringRef Comments = StringRef(Kept).rtrim(" \t");
  if (!Comments.contains('/'))
    Comments = {};
  else if (Comments.ends_with("\n"))
    Comments = Kept;

  std::vector<unsigned> Factors;
  const Expr *First = Product;
  for (const BinaryOperator *Link; (Link = dyn_cast<BinaryOperator>(First));
       First = Link->getLHS()->IgnoreImplicit()) {
    if (Link->getOpcode() != BO_Mul)
      return;
    Factors.push_back(R.term(Link->getRHS()));
  }
  Factors.push_back(R.term(First));

  Flow &Moved = R.Result.Flows[Into];
  Moved.Factors = std::move(Factors);
  Moved.Sizeof = quote(Step->getRHS(), Context);
  Moved.SizeofPatches = {
      {R.span(Whole.getBegin()),
       (spaceBefore(Whole, R.Sources) + textOf(Size, Context) + Gap(Before) +
        "*" + Gap(After))
           .str()},
      {R.span(CharSourceRange::getCharRange(Left.getEnd(), Size.getEnd())),
       Comments.str()}};
}

} // namespace alloclint::fix
