#include "extract/SourceText.h"
#include "extract/Types.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace alloclint {

static constexpr size_t MaxQuote = 80;
static constexpr unsigned MaxQuoteDepth = 32;

CharSourceRange fileRange(SourceRange Tokens, const ASTContext &Context) {
  if (Tokens.isInvalid())
    return {};
  return Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Tokens),
                                  Context.getSourceManager(),
                                  Context.getLangOpts());
}

CharSourceRange visibleRange(const Expr *E, const ASTContext &Context) {
  CharSourceRange Range = fileRange(E->getSourceRange(), Context);
  if (Range.isValid())
    return Range;
  // Step out of macros until one use holds the whole expression.
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Inside = E->getExprLoc();
  while (Inside.isMacroID() && Sources.isMacroArgExpansion(Inside))
    Inside = Sources.getImmediateSpellingLoc(Inside);
  SourceLocation Last = E->getEndLoc();
  while (Last.isMacroID())
    Last = Sources.isMacroArgExpansion(Last) && Inside.isFileID()
               ? Sources.getImmediateSpellingLoc(Last)
               : Sources.getImmediateExpansionRange(Last).getEnd();
  SourceLocation Begin =
      Sources.getFileLoc(Inside.isMacroID() ? Inside : E->getBeginLoc());
  if (Inside.isMacroID() && !E->getBeginLoc().isMacroID())
    Begin = E->getBeginLoc();
  Range = fileRange({Begin, Last}, Context);
  return Range.isValid() ? Range : fileRange({Begin, Begin}, Context);
}

SourceLocation writtenAt(SourceLocation Token, const SourceManager &Sources) {
  while (Sources.isMacroArgExpansion(Token))
    Token = Sources.getImmediateSpellingLoc(Token);
  return Token;
}

StringRef textOf(CharSourceRange Range, const ASTContext &Context) {
  return Lexer::getSourceText(Range, Context.getSourceManager(),
                              Context.getLangOpts());
}

/// Joins the tokens of a range, with a space wherever KeepGaps and the source
/// has a gap, and wherever two words would run together.
static std::string joinTokens(CharSourceRange Range, const ASTContext &Context,
                              bool KeepGaps) {
  std::string Text = textOf(Range, Context).str(), Joined;
  if (Text.empty())
    return Joined;
  Lexer Raw(Range.getBegin(), Context.getLangOpts(), Text.data(), Text.data(),
            Text.data() + Text.size());
  Token T;
  for (Raw.LexFromRawLexer(T); T.isNot(tok::eof); Raw.LexFromRawLexer(T)) {
    StringRef Spelling(Raw.getBufferLocation() - T.getLength(), T.getLength());
    bool Gap = T.hasLeadingSpace() || T.isAtStartOfLine();
    if (!Joined.empty() && Gap &&
        (KeepGaps || (llvm::isAlnum(Joined.back()) && T.isAnyIdentifier())))
      Joined += ' ';
    llvm::copy_if(Spelling, std::back_inserter(Joined),
                  [](char C) { return C != '\n' && C != '\r'; });
  }
  return Joined;
}

std::string tokensOf(CharSourceRange Range, const ASTContext &Context) {
  return joinTokens(Range, Context, false);
}

static std::string spell(const Expr *E, const ASTContext &Context,
                         unsigned Depth) {
  E = E->IgnoreImplicit();
  CharSourceRange Range = fileRange(E->getSourceRange(), Context);
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Own = E->getExprLoc();
  bool FromMacroBody = Own.isMacroID() && Range.isValid() &&
                       Sources.getSpellingLoc(Own) != Sources.getFileLoc(Own);
  if (Depth == MaxQuoteDepth)
    return "...";
  if (const auto *Binary = dyn_cast<BinaryOperator>(E);
      Binary && !FromMacroBody)
    return spell(Binary->getLHS(), Context, Depth + 1) + " " +
           Binary->getOpcodeStr().str() + " " +
           spell(Binary->getRHS(), Context, Depth + 1);
  if (const auto *Group = dyn_cast<ParenExpr>(E); Group && !FromMacroBody)
    return "(" + spell(Group->getSubExpr(), Context, Depth + 1) + ")";
  if (Range.isValid())
    return joinTokens(Range, Context, true);
  std::string Printed;
  llvm::raw_string_ostream Out(Printed);
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.SuppressImplicitBase = true;
  E->printPretty(Out, nullptr, Policy, 0, " ");
  return Printed;
}

std::string quote(const Expr *E, const ASTContext &Context) {
  std::string Text = spell(E, Context, 0);
  if (Text.size() <= MaxQuote)
    return Text;
  // Cutting at a space cannot split a multi-byte character.
  size_t Space = Text.rfind(' ', MaxQuote);
  return Space == std::string::npos ? Text : Text.substr(0, Space) + " ...";
}

std::string displayName(const NamedDecl *D, bool Qualified) {
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  std::string Name;
  if (Method && Method->getParent()->isLambda())
    Name = "lambda";
  else if (isa<CXXConstructorDecl>(D))
    Name = nameOf(Method->getParent()).str();
  else
    Name = D->getNameAsString();
  for (const DeclContext *C = D->getDeclContext(); C && Qualified;
       C = C->getParent())
    if (StringRef Scope = nameOf(dyn_cast<NamedDecl>(C)); !Scope.empty())
      Name.insert(0, Scope.str() + "::");
  return Name;
}

} // namespace alloclint
