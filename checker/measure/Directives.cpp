#include "measure/Directives.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace alloclint {

std::vector<Directive> findDirectives(StringRef Text) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 =
      Language.LineComment = Language.RawStringLiterals = true;
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  auto Reached = [&] {
    return static_cast<unsigned>(Raw.getBufferLocation() - Text.begin());
  };
  std::vector<Directive> Found;
  Token T;
  for (Raw.LexFromRawLexer(T); T.isNot(tok::eof); Raw.LexFromRawLexer(T)) {
    if (T.isNot(tok::hash) || !T.isAtStartOfLine())
      continue;
    Directive &New = Found.emplace_back();
    New.End = Reached();
    New.Begin = New.End - T.getLength();
    Raw.setParsingPreprocessorDirective(true);
    for (Raw.LexFromRawLexer(T); !T.isOneOf(tok::eod, tok::eof);
         Raw.LexFromRawLexer(T)) {
      New.End = Reached();
      if (T.is(tok::raw_identifier) && New.Kind.empty())
        New.Kind = T.getRawIdentifier();
      else if (T.is(tok::raw_identifier))
        New.Words.push_back(T.getRawIdentifier());
    }
    New.Break = Reached() - T.getLength();
  }
  return Found;
}

} // namespace alloclint
