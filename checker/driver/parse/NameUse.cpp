#include "driver/parse/NameUse.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;

namespace alloclint {

bool isInCapitals(StringRef Name) {
  return Name.size() > 1 && isUppercase(Name.front()) &&
         llvm::none_of(Name, isLowercase);
}

bool isNamedLikeConstant(StringRef Name) {
  return isInCapitals(Name) || Name == "value" || Name.ends_with("_v") ||
         (Name.size() > 1 && Name[0] == 'k' && isUppercase(Name[1]));
}

static int listsClosedBy(const Token &T) {
  return T.is(tok::greater)                 ? 1
         : T.is(tok::greatergreater)        ? 2
         : T.is(tok::greatergreatergreater) ? 3
                                            : 0;
}

static int nesting(const Token &T) {
  return T.isOneOf(tok::l_paren, tok::l_square, tok::l_brace) -
         T.isOneOf(tok::r_paren, tok::r_square, tok::r_brace);
}

/// Moves Use.End past the template arguments that begin there. False if the `<`
/// is a comparison.
static bool readArguments(TokenLog &Log, NameUse &Use) {
  size_t AfterFirst = 0;
  int Lists = 0, Brackets = 0;
  for (size_t Index = Use.End;; ++Index) {
    const Token T = Log[Index];
    Brackets += nesting(T);
    if (Brackets < 0 || T.isOneOf(tok::semi, tok::eof))
      return false;
    if (Brackets > 0)
      continue;
    Lists += (T.is(tok::less) && Log[Index - 1].getIdentifierInfo()) -
             listsClosedBy(T);
    if (!AfterFirst && (Lists <= 0 || (Lists == 1 && T.is(tok::comma))))
      AfterFirst = Index;
    if (Lists > 0)
      continue;
    // `a < b && c > 4`
    if (Log[Index + 1].isLiteral())
      return false;
    Use.Arguments = std::exchange(Use.End, Index + 1);
    Use.AfterFirst = AfterFirst;
    Use.OuterLists = -Lists;
    return true;
  }
}

NameUse readName(TokenLog &Log, size_t Begin) {
  NameUse Use;
  Use.Begin = Begin;
  for (size_t Part = Begin; Log[Part].is(tok::identifier);) {
    Use.Parts.push_back(Log[Part].getIdentifierInfo()->getName().rtrim());
    Use.End = Part + 1;
    Use.Arguments = 0;
    if ((Log[Use.End].is(tok::less) &&
         (!readArguments(Log, Use) || Use.OuterLists)) ||
        Log[Use.End].isNot(tok::coloncolon))
      break;
    Part = Use.End + (Log[Use.End + 1].is(tok::kw_template) ? 2 : 1);
  }
  Use.DeclaresParameter = Log[Begin - 1].isOneOf(tok::less, tok::comma) &&
                          Log[Use.End].is(tok::identifier);
  return Use;
}

std::optional<ArgumentPlace> argumentPlace(TokenLog &Log, const NameUse &Use) {
  if (!Log[Use.Begin - 1].isOneOf(tok::less, tok::comma) ||
      !(Use.OuterLists || Log[Use.End].is(tok::comma) ||
        listsClosedBy(Log[Use.End])))
    return std::nullopt;
  unsigned Position = 0;
  int Lists = 0, Brackets = 0;
  for (size_t Index = Use.Begin - 1;; --Index) {
    const Token T = Log[Index];
    Brackets -= nesting(T);
    if (Brackets < 0 || T.isOneOf(tok::semi, tok::eof, tok::lesslessless))
      return std::nullopt;
    if (Brackets > 0)
      continue;
    Lists += listsClosedBy(T) - T.is(tok::less);
    if (Lists < 0)
      return ArgumentPlace{Index, Position};
    Position += Lists == 0 && T.is(tok::comma);
  }
}

static bool isQualifier(const Token &T) {
  return T.isOneOf(tok::kw_const, tok::kw_volatile, tok::kw_restrict);
}

/// Tells `Row *first` from `ROWS * first`.
static bool declaresPointer(TokenLog &Log, const NameUse &Use, bool InBody) {
  size_t Index = Use.End;
  while (Log[Index].isOneOf(tok::star, tok::amp, tok::ampamp))
    ++Index;
  const Token Before = Log[Use.Begin - 1], Next = Log[Index];
  if (isQualifier(Next) || listsClosedBy(Next) ||
      Next.isOneOf(tok::r_paren, tok::comma, tok::semi, tok::equal,
                   tok::ellipsis, tok::kw_operator))
    return true;
  if (Next.isNot(tok::identifier))
    return false;
  const Token After = Log[Index + 1];
  if (After.is(tok::equal) || (After.is(tok::colon) && Before.is(tok::l_paren)))
    return true;
  if (!InBody)
    return !isInCapitals(Next.getIdentifierInfo()->getName()) &&
           Before.isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::colon,
                          tok::greater, tok::l_paren, tok::r_paren, tok::comma,
                          tok::eof);
  // A `{` may also begin a list of values.
  return Before.isOneOf(tok::semi, tok::r_brace) ||
         (Before.is(tok::l_brace) &&
          (After.is(tok::semi) || Log[Index + 2].is(tok::star)));
}

/// Tells `(Index)n` and `sizeof(Index)` from `f(n)`.
static bool isTypeInParentheses(TokenLog &Log, const NameUse &Use) {
  const Token Before = Log[Use.Begin - 2], After = Log[Use.End + 1];
  if (Before.isOneOf(tok::kw_sizeof, tok::kw_alignof, tok::kw___alignof))
    return true;
  return (!Before.getIdentifierInfo() || Before.is(tok::kw_return)) &&
         (After.isLiteral() ||
          After.isOneOf(tok::identifier, tok::l_paren, tok::kw_sizeof));
}

bool standsForType(TokenLog &Log, const NameUse &Use, bool InBody) {
  const Token Before = Log[Use.Begin - 1], Next = Log[Use.End];
  if (isQualifier(Before) ||
      Before.isOneOf(tok::kw_typename, tok::kw_new, tok::kw_typedef,
                     tok::kw_public, tok::kw_protected, tok::kw_private,
                     tok::kw_virtual, tok::kw_static, tok::kw_extern,
                     tok::kw_inline, tok::kw_constexpr, tok::kw_friend,
                     tok::kw_operator))
    return true;
  if (Use.OuterLists)
    return false;
  if (isQualifier(Next) ||
      Next.isOneOf(tok::identifier, tok::l_brace, tok::ellipsis,
                   tok::kw_operator, tok::kw___attribute))
    return true;
  if (Next.isOneOf(tok::star, tok::amp, tok::ampamp))
    return declaresPointer(Log, Use, InBody);
  // `using Index = NAME` and `template <class Index = NAME>`
  if (Before.is(tok::equal))
    return Log[Use.Begin - 3].isOneOf(tok::kw_using, tok::kw_class,
                                      tok::kw_typename) ||
           Log[Use.Begin - 2].isOneOf(tok::kw_class, tok::kw_typename);
  if (Before.is(tok::l_paren) && Next.is(tok::r_paren) &&
      isTypeInParentheses(Log, Use))
    return true;
  // A parameter with no name, a base class or a trailing result.
  return !InBody && !isNamedLikeConstant(Use.Parts.back()) &&
         Before.isOneOf(tok::l_paren, tok::comma, tok::colon, tok::arrow) &&
         Next.isOneOf(tok::r_paren, tok::comma, tok::equal, tok::semi);
}

} // namespace alloclint
