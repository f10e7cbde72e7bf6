#include "fix/survey/Instantiations.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace alloclint::fix {

static bool isIntegerWord(const Token &T) {
  return T.is(tok::raw_identifier) &&
         llvm::is_contained(
             {"int", "unsigned", "signed", "int32_t", "uint32_t"},
             T.getRawIdentifier());
}

/// Reads what follows the word `template`, up to the end of the parameters.
static std::optional<Instantiation> readInstantiation(Lexer &Raw) {
  Instantiation Found;
  int Angles = 0, Parentheses = 0;
  Token T, Last;
  Last.startToken();
  for (Raw.LexFromRawLexer(T); !T.isOneOf(tok::eof, tok::semi, tok::l_brace);
       Last = T, Raw.LexFromRawLexer(T)) {
    // `template <` starts a template.
    if (T.is(tok::less) && Last.is(tok::unknown))
      break;
    Angles +=
        T.is(tok::less) - T.is(tok::greater) - 2 * T.is(tok::greatergreater);
    if (Angles)
      continue;
    if (T.is(tok::r_paren) && --Parentheses == 0)
      return Found;
    Parentheses += T.is(tok::l_paren);
    if (Parentheses == 1 && T.isOneOf(tok::l_paren, tok::comma))
      Found.Integers.emplace_back();
    if (T.is(tok::raw_identifier) && Parentheses == 0)
      std::tie(Found.Function, Found.Name) =
          std::pair(T.getRawIdentifier(), T.getLocation());
    if (Parentheses == 1 && isIntegerWord(T) && Last.isNot(tok::coloncolon))
      Found.Integers.back() = CharSourceRange::getCharRange(
          isIntegerWord(Last) ? Found.Integers.back().getBegin()
                              : T.getLocation(),
          T.getEndLoc());
  }
  return std::nullopt;
}

std::vector<Instantiation> findInstantiations(FileID File,
                                              const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  Lexer Raw(File, Sources.getBufferOrFake(File), Sources,
            Context.getLangOpts());
  std::vector<Instantiation> All;
  Token T, Last;
  Last.startToken();
  for (Raw.LexFromRawLexer(T); T.isNot(tok::eof);
       Last = T, Raw.LexFromRawLexer(T))
    // `object.template get<0>()` is a call.
    if (T.is(tok::raw_identifier) && T.getRawIdentifier() == "template" &&
        !Last.isOneOf(tok::period, tok::arrow, tok::coloncolon))
      if (std::optional<Instantiation> Found = readInstantiation(Raw))
        All.push_back(std::move(*Found));
  return All;
}

} // namespace alloclint::fix
