#include "measure/survey/Stretches.h"
#include "extract/SourceText.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace alloclint {

unsigned Stretches::lengthOf(SourceLocation Token) const {
  return Lexer::MeasureTokenLength(Sources.getSpellingLoc(Token), Sources,
                                   Context.getLangOpts());
}

/// The parameter or macro use that starts with Token, or that ends with it.
/// Invalid if Token is in the middle of one, or in a file.
SourceLocation Stretches::stepOut(SourceLocation Token, bool IsLast) const {
  SourceLocation Outer;
  if (Token.isFileID())
    return Outer;
  const bool IsAtEdge =
      IsLast ? Sources.isAtEndOfImmediateMacroExpansion(
                   Token.getLocWithOffset(static_cast<int>(lengthOf(Token))),
                   &Outer)
             : Sources.isAtStartOfImmediateMacroExpansion(Token, &Outer);
  return IsAtEdge ? Outer : SourceLocation();
}

/// What stands for Token in the file or body where Anchor is written.
SourceLocation Stretches::lift(SourceLocation Token, bool IsLast,
                               SourceLocation Anchor) const {
  while (Token.isValid()) {
    SourceLocation Parameter, Other;
    if (!Sources.isMacroArgExpansion(Anchor, &Parameter)) {
      if (Sources.getFileID(Token) == Sources.getFileID(Anchor))
        break;
    } else if (Sources.isMacroArgExpansion(Token, &Other) &&
               Other == Parameter) {
      Token = Sources.getImmediateSpellingLoc(Token);
      Anchor = Sources.getImmediateSpellingLoc(Anchor);
      continue;
    }
    Token = stepOut(Token, IsLast);
  }
  return Token;
}

bool Stretches::around(SourceLocation Anchor, SourceRange Tokens, Probe &P) {
  if (Anchor.isInvalid())
    return false;
  const SourceLocation First = lift(Tokens.getBegin(), false, Anchor),
                       Last = lift(Tokens.getEnd(), true, Anchor),
                       Own = writtenAt(Anchor, Sources);
  if (First.isInvalid() || Last.isInvalid())
    return false;
  // A token that `##` has made is in no file.
  auto PositionOf = [&](SourceLocation Token) {
    const SourceLocation Spelled = Sources.getSpellingLoc(Token);
    return Sources.isInSystemHeader(Spelled) ? Position()
                                             : Files.position(Spelled);
  };
  P.Macros.clear();
  for (SourceLocation In = Own; In.isMacroID();) {
    const SrcMgr::ExpansionInfo &Use =
        Sources.getSLocEntry(Sources.getFileID(In)).getExpansion();
    In = writtenAt(Use.getExpansionLocStart(), Sources);
    P.Macros.insert(P.Macros.begin(),
                    {PositionOf(In), PositionOf(Use.getSpellingLoc())});
    if (!P.Macros[0].Name.isValid() || !P.Macros[0].Body.isValid())
      return false;
  }
  P.File = PositionOf(First).File;
  P.Begin = PositionOf(First).Offset;
  P.End = PositionOf(Last).Offset + lengthOf(Last);
  P.Operator = PositionOf(Own).Offset;
  P.OperatorEnd = P.Operator + lengthOf(Own);
  return P.File != NoIndex && P.Begin < P.End;
}

bool Stretches::anywhere(SourceRange Tokens, bool MayBeArgument, Probe &P) {
  // A part of an argument is used in one way, whatever the macro does.
  MayBeArgument |= stepOut(Tokens.getBegin(), false).isInvalid() ||
                   stepOut(Tokens.getEnd(), true).isInvalid();
  std::optional<Probe> Best;
  SmallVector<SourceLocation, 8> Anchors = {Tokens.getBegin()};
  // A token can stand for itself where it is written, or for all that it
  // starts.
  constexpr size_t MaxAnchors = 64;
  for (size_t Next = 0; Next < std::min(Anchors.size(), MaxAnchors); ++Next) {
    const SourceLocation Anchor = Anchors[Next];
    if (Anchor.isInvalid())
      continue;
    Anchors.push_back(stepOut(Anchor, false));
    const bool IsArgument = Sources.isMacroArgExpansion(Anchor);
    if (Probe Tried = P; (MayBeArgument || !IsArgument) &&
                         around(Anchor, Tokens, Tried) &&
                         (!Best || Tried.Macros.size() < Best->Macros.size()))
      Best = std::move(Tried);
  }
  // `CHECK(SIZE)` has the stretch `SIZE`, which needs no copy of either macro.
  const CharSourceRange Text = fileRange(Tokens, Context);
  if (MayBeArgument && Text.isValid() &&
      !Sources.isInSystemHeader(Text.getBegin())) {
    P.Macros.clear();
    P.File = Files.position(Text.getBegin()).File;
    P.Begin = Sources.getFileOffset(Text.getBegin());
    P.End = Sources.getFileOffset(Text.getEnd());
    return P.File != NoIndex;
  }
  if (Best)
    P = std::move(*Best);
  return Best.has_value();
}

} // namespace alloclint
