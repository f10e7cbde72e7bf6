#include "driver/sources/outline/Tokens.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"

using namespace llvm;

namespace alloclint::outlining {

Tokens::Tokens(StringRef Text) : Text(Text), Counted(Text.begin()) {
  clang::LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = Language.CUDA = true;
  clang::Lexer Lexer(clang::SourceLocation(), Language, Text.begin(),
                     Text.begin(), Text.end());
  Words.reserve(Text.size() / 4);
  Words.emplace_back();
  for (clang::Token T; Lexer.LexFromRawLexer(T), T.isNot(tok::eof);)
    Words.push_back({{Lexer.getBufferLocation() - T.getLength(), T.getLength()},
                     T.getKind(),
                     T.isAtStartOfLine()});
  Words.push_back({Text.take_back(0), tok::unknown, true});
}

size_t Tokens::endOfLine(size_t I) const {
  do
    ++I;
  while (!Words[I].StartsLine);
  return I;
}

unsigned Tokens::lineOf(size_t I) {
  for (; Counted < Words[I].Text.begin(); ++Counted)
    Line += *Counted == '\n' || (*Counted == '\r' && Counted[1] != '\n');
  return Line;
}

bool Tokens::isStored(size_t I) const {
  if (Words[I - 1].isName() && Words[I - 1].Text != "else")
    return false;
  size_t Next = I + 1;
  if (Words[Next].Kind == tok::l_square) {
    while (Next + 2 < Words.size() && Words[Next].Kind != tok::r_square)
      ++Next;
    ++Next;
  }
  if (Words[Next].isAny({tok::equal, tok::plusequal, tok::starequal,
                         tok::lesslessequal, tok::plusplus}))
    return true;
  if (Words[Next].isAny({tok::period, tok::arrow}))
    return false;
  size_t First = I;
  while (First > 2 &&
         Words[First - 1].isAny({tok::period, tok::arrow, tok::coloncolon}))
    First -= 2;
  return Words[First - 1].isAny({tok::amp, tok::greatergreater, tok::plusplus});
}

bool Tokens::isCalled(size_t I) const {
  constexpr size_t MaxTemplateWords = 32;
  if (Words[I + 1].Kind != tok::less)
    return Words[I + 1].Kind == tok::l_paren;
  for (size_t J = I + 2; J + 1 < Words.size() && J < I + MaxTemplateWords &&
                         Words[J].Kind != tok::semi;
       ++J)
    if (Words[J].Text.ends_with(">") && Words[J + 1].Kind == tok::l_paren)
      return true;
  return false;
}

bool Tokens::isGlobalUse(size_t I, bool InBody) const {
  auto IsQualifierOrType = [&](const Word &W) {
    return W.isName() &&
           !W.spellsAny({"return", "else", "do", "throw", "co_return"});
  };
  const Word &Before = Words[I - 1];
  if (Before.Kind == tok::coloncolon)
    return !IsQualifierOrType(Words[I - 2]);
  if (Before.isAny({tok::period, tok::arrow, tok::hashhash}))
    return false;
  if (InBody)
    return !Before.Text.ends_with("Error_t") && Before.Text != "CUresult";
  return !IsQualifierOrType(Before) && Before.Kind != tok::star;
}

} // namespace alloclint::outlining
