#include "driver/parse/LaunchBraces.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace alloclint {

void LaunchBraces::watch(const Token &T) {
  if (T.is(tok::lesslessless))
    Commas = Depth = 0;
  else if (Depth < 0)
    return;
  else if (T.isOneOf(tok::greatergreatergreater, tok::semi))
    Depth = -1;
  Depth += T.isOneOf(tok::l_paren, tok::l_brace, tok::l_square) -
           T.isOneOf(tok::r_paren, tok::r_brace, tok::r_square);
  // Only the first two arguments are a dim3.
  const bool StartsDimension =
      T.is(tok::lesslessless) ||
      (T.is(tok::comma) && Depth == 0 && ++Commas == 1);
  if (!StartsDimension)
    return;
  const SourceManager &Sources = PP.getSourceManager();
  std::optional<Token> Next = Lexer::findNextToken(
      Sources.getSpellingLoc(T.getLocation()), Sources, PP.getLangOpts());
  if (!Next || Next->isNot(tok::l_brace))
    return;
  auto Word = std::make_unique<Token[]>(1);
  Word[0].startToken();
  Word[0].setKind(tok::identifier);
  Word[0].setIdentifierInfo(PP.getIdentifierInfo("dim3"));
  Word[0].setLocation(T.getLocation().isFileID() ? Next->getLocation()
                                                 : T.getLocation());
  Word[0].setLength(1);
  PP.EnterTokenStream(std::move(Word), 1, /*DisableMacroExpansion=*/true,
                      /*IsReinject=*/false);
}

} // namespace alloclint
