#include "extract/lower/Guards.h"
#include "extract/SourceText.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace alloclint {

/// The least limit that is about a type or a grid. Ranges handle smaller ones.
static constexpr Number LeastLimit = UINT16_MAX;
/// Only the latest guards of a function are followed, to bound the work.
static constexpr size_t MaxGuards = 64;

void Guards::assume(const BinaryOperator *E, Value *Left, Relation How,
                    Value *Right) {
  if (!Left->Type.isInteger() || !Right->Type.isInteger() ||
      How == Relation::Equal || How == Relation::NotEqual)
    return;
  const bool IsBelow = limitsAbove(How);
  const Expr *Limit = IsBelow ? E->getRHS() : E->getLHS();
  Expr::EvalResult Constant;
  if (Limit->isValueDependent() || Limit->containsErrors() ||
      !Limit->EvaluateAsInt(Constant, Context))
    return;
  const Number Most = toNumber(Constant.Val.getInt()) -
                      (How == Relation::Less || How == Relation::Greater);
  if (Most < LeastLimit)
    return;
  Value *Subject = IsBelow ? Left : Right;
  P.Guards.push_back({Subject,
                      Most,
                      E,
                      {static_cast<unsigned>(P.Values.size()), Known.now()},
                      Known.temporary()});
  Known.refine(P.Guards.back().Holds, Subject);
}

static std::optional<Token> tokenAfter(SourceLocation Where,
                                       const ASTContext &Context) {
  return Lexer::findNextToken(Where, Context.getSourceManager(),
                              Context.getLangOpts());
}

std::optional<Guards::MacroUse> Guards::macroUseOf(const Stmt *S) {
  if (!S->getBeginLoc().isMacroID() ||
      (!Settings.PlacesGuards && Settings.GuardMacro.empty()))
    return std::nullopt;
  const CharSourceRange Whole = fileRange(S->getSourceRange(), Context);
  const std::optional<Token> Open =
      Whole.isValid() ? tokenAfter(Whole.getBegin(), Context) : std::nullopt;
  const std::optional<Token> First =
      Open && Open->is(tok::l_paren) ? tokenAfter(Open->getLocation(), Context)
                                     : std::nullopt;
  if (!First)
    return std::nullopt;
  return MacroUse{
      {Whole.getBegin(),
       textOf(CharSourceRange::getTokenRange(Whole.getBegin()), Context),
       /*HasMessage=*/false},
      First->getLocation(),
      Known.temporary()};
}

void Guards::noteTest(const Expr *Condition, Facts::Path &True,
                      Facts::Path &False) {
  if (!Watched)
    return;
  const CharSourceRange Written =
      fileRange(Condition->IgnoreParenImpCasts()->getSourceRange(), Context);
  if (Written.getBegin() != Watched->FirstArgument)
    return;
  const std::optional<Token> Next =
      tokenAfter(Written.getEnd().getLocWithOffset(-1), Context);
  if (!Next || !Next->isOneOf(tok::comma, tok::r_paren))
    return;
  Watched->Seen.HasMessage = Next->is(tok::comma);
  const Facts::Mark Start = Known.mark();
  Known.apply(True);
  Known.refine(Watched->Passed, P.constant(1));
  True = Known.take(Start);
  // The user vouches for this macro, whose way of stopping may be out of sight.
  False.Dead |= Watched->Seen.Name == Settings.GuardMacro;
}

SmallVector<size_t> Guards::holdingFrom(size_t First) const {
  SmallVector<size_t> Found;
  for (size_t Index = P.Guards.size();
       Index > First && Index + MaxGuards > P.Guards.size() &&
       P.Guards[Index - 1].Subject->Definition == P.CurrentDefinition;
       --Index)
    if (Known.get(P.Guards[Index - 1].Holds))
      Found.push_back(Index - 1);
  return Found;
}

/// Whether the only ways out of S are its end and the end of the program.
bool Guards::stopsUnlessItEnds(const Stmt *S) const {
  const bool InMain = P.CurrentFunction && P.CurrentFunction->isMain();
  for (SmallVector<const Stmt *> Work = {S}; !Work.empty();)
    if (const Stmt *Part = Work.pop_back_val()) {
      if (isa<BreakStmt, ContinueStmt, GotoStmt>(Part) ||
          (isa<ReturnStmt>(Part) && !InMain))
        return false;
      llvm::append_range(Work, Part->children());
    }
  return true;
}

void Guards::statement(const Stmt *S, llvm::function_ref<void()> Read) {
  const Moment Start = {static_cast<unsigned>(P.Values.size()), Known.now()};
  const size_t Earlier = P.Guards.size();
  const SmallVector<size_t> Holding = holdingFrom(0);
  std::optional<MacroUse> Own = macroUseOf(S);
  // `do { if (!(c)) ...` is two statements of one use.
  const bool IsWatched =
      Own && !(Watched && Watched->Seen.Where == Own->Seen.Where);
  if (IsWatched)
    std::swap(Own, Watched);
  Read();
  const auto End = static_cast<unsigned>(P.Values.size());

  if (IsWatched) {
    if (Watched && Known.get(Watched->Passed) && stopsUnlessItEnds(S))
      P.CheckMacros.push_back(Watched->Seen);
    Watched = Own;
  }
  if (Settings.PlacesGuards)
    P.Statements.try_emplace(S, Start, End);
  // A guard no longer holds after a label, which may be reached without it.
  for (const size_t Index : Holding)
    if (Guard &G = P.Guards[Index]; Known.get(G.Holds)) {
      unsigned From = Start.Id;
      while (!G.Covers.empty() && G.Covers.back().second >= From)
        From = std::min(From, G.Covers.pop_back_val().first);
      G.Covers.emplace_back(From, End);
    }
  for (const size_t Index : holdingFrom(Earlier))
    P.Guards[Index].Refuses |= !isa<CompoundStmt>(S) && stopsUnlessItEnds(S);
}

} // namespace alloclint
