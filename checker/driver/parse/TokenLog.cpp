#include "driver/parse/TokenLog.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace alloclint {

/// More than any one name with its template arguments has.
static constexpr unsigned MaxLookAhead = 4096;

bool TokenLog::add(const Token &T) {
  if (!Roles.inProject(T.getLocation()))
    return false;
  Tokens.push_back(T);
  return true;
}

std::optional<size_t> TokenLog::find(SourceLocation Where) const {
  for (size_t Index = Tokens.size(); Index-- > 0;)
    if (Tokens[Index].getLocation() == Where)
      return Index;
  return std::nullopt;
}

Token TokenLog::operator[](size_t Index) {
  // An index before the first token has wrapped around.
  if (Index < Tokens.size() + MaxLookAhead)
    for (unsigned Ahead = 0; Index >= Tokens.size() && Ahead < MaxLookAhead &&
                             PP.LookAhead(Ahead).isNot(tok::eof);)
      ++Ahead;
  if (Index < Tokens.size())
    return Tokens[Index];
  Token End;
  End.startToken();
  End.setKind(tok::eof);
  return End;
}

void TokenLog::withhold(size_t Begin, size_t End, size_t KeptBegin,
                        size_t KeptEnd, unsigned Outer) {
  // Each lookup of the name comes here, and only the first finds all the
  // tokens.
  if (Begin == End || llvm::any_of(llvm::seq(Begin, End), [&](size_t Index) {
        const Token &Next = PP.LookAhead(Index - Begin);
        return Next.getLocation() != Tokens[Index].getLocation() ||
               Next.isNot(Tokens[Index].getKind());
      }))
    return;
  Token Closer = Tokens[End - 1];
  Closer.setKind(tok::greater);
  Closer.setLength(1);
  const SmallVector<Token, 3> Closers(Outer + (KeptBegin < KeptEnd), Closer);
  // Tokens can be edited only while they are kept for going back.
  PP.EnableBacktrackAtThisPos();
  for (size_t Index = Begin; Index < End; ++Index) {
    Token Read;
    PP.Lex(Read);
    if (Index < KeptBegin || Index >= KeptEnd)
      PP.ReplacePreviousCachedToken(Index + 1 == End ? ArrayRef(Closers)
                                                     : ArrayRef<Token>());
  }
  PP.Backtrack();
}

// The watcher is shown the parser's own token. While the parser may go back,
// the preprocessor keeps a second copy.
void TokenLog::replace(const Token &Current, const Token &New) {
  if (PP.IsPreviousCachedToken(Current))
    PP.ReplacePreviousCachedToken(New);
  const_cast<Token &>(Current) = New;
}

void TokenLog::insert(ArrayRef<StringRef> Names, SourceLocation At) {
  auto Words = std::make_unique<Token[]>(Names.size());
  for (auto [Index, Name] : llvm::enumerate(Names)) {
    Words[Index].startToken();
    Words[Index].setKind(tok::identifier);
    Words[Index].setIdentifierInfo(PP.getIdentifierInfo(Name));
    Words[Index].setLocation(At);
  }
  PP.EnterTokenStream(std::move(Words), Names.size(),
                      /*DisableMacroExpansion=*/false, /*IsReinject=*/false);
}

void TokenLog::drop(const Token &Current) {
  if (PP.IsPreviousCachedToken(Current))
    PP.ReplacePreviousCachedToken({});
  Tokens.pop_back();
  PP.Lex(const_cast<Token &>(Current));
}

} // namespace alloclint
